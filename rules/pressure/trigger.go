package pressure

import "duelbot/rules"

const (
	brutalDice = 2
	// focusDice is added to the reflexes of whoever is focused.
	focusDice = 2
	// poisonRounds is for how many rounds a poison works.
	poisonRounds = 2
)

// Marks is what effects have left on a fighter, beside a daze and a stagger. Everyone can see them.
type Marks struct {
	// Poison counts the rounds at whose end the fighter will lose 1 health.
	Poison int8 `json:"poison,omitzero"`
	// Disarmed and Focused last for one round, and Armoured until the next hit.
	Disarmed bool `json:"disarmed,omitzero"`
	Focused  bool `json:"focused,omitzero"`
	Armoured bool `json:"armoured,omitzero"`
}

// ReadDice returns how many dice a fighter with these marks, and so much reflexes, rolls for a read.
func (m Marks) ReadDice(reflexes int) int {
	if m.Focused {
		return reflexes + focusDice
	}
	return reflexes
}

// weaponEffect returns that of a fighter's weapon on an action. A disarmed fighter's has none.
func (f *fighter) weaponEffect(action Action) Effect {
	if f.Marks.Disarmed {
		return ""
	}
	return f.Sheet.Weapon.Effects.On(action)
}

func (f *fighter) skillEffect(action Action) Effect {
	if f.Sheet.Skill.On != action {
		return ""
	}
	return f.Sheet.Skill.Effect
}

// brutality returns how many dice a blow's effects add to its hit. Only a skill gets an event of its own for that.
func (r *round) brutality(blow Blow) (dice int) {
	attacker := &r.Fighters[blow.By]
	if attacker.weaponEffect(blow.Action) == Brutal {
		dice += brutalDice
		attacker.show(Triggered{Blow: blow, Effect: Brutal})
	}
	if attacker.skillEffect(blow.Action) == Brutal {
		dice += brutalDice
		r.tellTriggered(Triggered{Blow: blow, Effect: Brutal, BySkill: true})
	}
	return dice
}

// trigger applies the effects of an action that has won: the weapon's, and then the skill's.
func (r *round) trigger(blow Blow) {
	user := &r.Fighters[blow.By]
	r.apply(Triggered{Blow: blow, Effect: user.weaponEffect(blow.Action)})
	r.apply(Triggered{Blow: blow, Effect: user.skillEffect(blow.Action), BySkill: true})
}

// apply tells nothing of an effect that has nobody to work on.
func (r *round) apply(t Triggered) {
	user, foe := &r.Fighters[t.By], &r.Fighters[t.On]
	switch t.Effect {
	case "", Brutal:
		return // A brutal hit has had its dice already.
	case Steady:
		t.Pressure = user.shedPressure(1)
	case Drain:
		atStart := user.Sheet.Health - user.Sheet.Wounds
		t.Health = change(&user.Health, max(min(user.Health+1, atStart), user.Health))
	case Armour:
		user.Marks.Armoured = true
	case Focus:
		r.fresh[t.By].Focused = true
	default:
		if foe.Status.InFight() {
			r.applyToFoe(t)
		}
		return
	}
	r.tellTriggered(t)
}

func (r *round) applyToFoe(t Triggered) {
	switch t.Effect {
	case Rattle:
		t.Pressure = r.gainPressure(t.On)
	case Daze:
		r.dazed = r.dazed.With(t.On)
	case Stun:
		// Whoever has lost this round acts in the next, so that no stun can follow another.
		if r.Fighters[t.On].Status == rules.Staggered {
			return
		}
		r.stunned = r.stunned.With(t.On)
	case Poison:
		r.fresh[t.On].Poison = poisonRounds
	case Disarm:
		r.fresh[t.On].Disarmed = true
	case Riposte:
		r.tellTriggered(t)
		r.harm(t.On, Riposte)
		return
	}
	r.tellTriggered(t)
}

func (r *round) tellTriggered(t Triggered) {
	r.Fighters[t.By].show(t)
	r.tell(t)
}

// show notes that the table has seen an effect of a veiled fighter's.
func (f *fighter) show(t Triggered) {
	switch {
	case !f.Veiled:
	case t.BySkill:
		f.Tells.Skill = Skill{On: t.Action, Effect: t.Effect}
	default:
		f.Tells.Effects[t.Action] = t.Effect
	}
}

// harm takes 1 health from a fighter, without a hit.
func (r *round) harm(seat rules.Seat, cause Effect) {
	f := &r.Fighters[seat]
	harmed := Harmed{Seat: seat, Cause: cause}
	harmed.Health, harmed.Beaten = r.lose(f, 1)
	harmed.Condition = f.condition()
	r.tell(harmed)
}

// renewMarks ends a round for a fighter's marks: a poison works, and what this round has brought begins.
func (r *round) renewMarks(seat rules.Seat) {
	f, fresh := &r.Fighters[seat], r.fresh[seat]
	if f.Marks.Poison > 0 && f.Status.InFight() {
		f.Marks.Poison--
		r.harm(seat, Poison)
	}
	f.Marks.Poison = max(f.Marks.Poison, fresh.Poison)
	f.Marks.Disarmed, f.Marks.Focused = fresh.Disarmed, fresh.Focused
	if !f.Status.InFight() {
		f.Marks = Marks{}
	}
}

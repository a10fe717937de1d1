package pressure

import "duelbot/rules"

// weaponEffect returns the effect of a fighter's weapon on an action. A disarmed fighter's weapon has none.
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

// extraDice returns how many dice a blow's effects add to its hit. Only a skill gets an event of its own for that.
func (r *round) extraDice(blow Blow) int {
	attacker := &r.Fighters[blow.By]
	weapon, skill := attacker.weaponEffect(blow.Action).Rule(), attacker.skillEffect(blow.Action).Rule()
	if weapon.ExtraDice > 0 {
		attacker.noteShown(Triggered{Blow: blow, Effect: weapon.Name})
	}
	if skill.ExtraDice > 0 {
		r.emitTriggered(Triggered{Blow: blow, Effect: skill.Name, BySkill: true})
	}
	return weapon.ExtraDice + skill.ExtraDice
}

// trigger applies the effects of an action that has won: the weapon's, and then the skill's.
func (r *round) trigger(blow Blow) {
	r.winners = r.winners.With(blow.By)
	user := &r.Fighters[blow.By]
	r.apply(Triggered{Blow: blow, Effect: user.weaponEffect(blow.Action)})
	r.apply(Triggered{Blow: blow, Effect: user.skillEffect(blow.Action), BySkill: true})
}

// apply carries out an effect's rule. There is no event for an effect that has nobody to work on.
func (r *round) apply(t Triggered) {
	rule := t.Effect.Rule()
	if t.Effect == "" || rule.ExtraDice > 0 {
		return // The hit has rolled its extra dice already.
	}
	seat := t.By
	if rule.OnFoe {
		seat = t.On
	}
	f := &r.Fighters[seat]
	if rule.OnFoe && !f.Status.InFight() {
		return
	}
	if rule.Stuns {
		if f.Status == rules.Staggered {
			return // Whoever has lost this round acts in the next, so that no stun can follow another.
		}
		r.stunned = r.stunned.With(seat)
	}
	if rule.Dazes {
		r.dazed = r.dazed.With(seat)
	}
	if rule.AddsPressure {
		t.Pressure = r.gainPressure(seat)
	}
	if rule.ShedsPressure {
		t.Pressure = f.shedPressure(1)
	}
	if rule.Heals {
		t.Health = f.heal()
	}
	r.mark(seat, rule.Marks)
	r.emitTriggered(t)
	if rule.Harms {
		r.harm(seat, t.Effect)
	}
}

// heal gives back 1 health, up to what the fighter began with. A health that a GM has set higher stays.
func (f *fighter) heal() rules.Change {
	healed := min(f.Health+1, f.Sheet.StartingHealth())
	return change(&f.Health, max(healed, f.Health))
}

func (r *round) emitTriggered(t Triggered) {
	r.Fighters[t.By].noteShown(t)
	r.emit(t)
}

// noteShown records that everyone has now seen one of a veiled fighter's effects.
func (f *fighter) noteShown(t Triggered) {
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
	r.emit(harmed)
}

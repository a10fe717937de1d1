package pressure

import "duelbot/rules"

const brutalDice = 2

// attack applies the first row of the rulebook's table that fits.
func (r *round) attack(attacker rules.Seat) {
	action, foe := r.Fighters[attacker].Act.Action, r.Fighters[attacker].Act.Target
	blow := Blow{By: attacker, On: foe, Action: action}
	target := &r.Fighters[foe]
	reply, facing := target.Act.Action, target.Act.aimedAt(attacker)
	switch {
	case !target.Status.InFight():
		r.tell(Missed{blow, TargetGone})
	case target.Distant && !facing:
		r.tell(Missed{blow, OutOfReach})
	case target.Status == rules.Staggered:
		r.hit(blow, TargetStaggered)
	case r.successes[foe] > 0:
		r.tell(Missed{blow, TargetEvaded})
	case reply.evades():
		r.tell(r.wound(Hit{Blow: blow, Cause: FailedEvade}))
	case reply == Defend && action == Light:
		r.tell(Blocked{Blow: blow, Pressure: r.gainPressure(attacker)})
		r.trigger(Blow{By: foe, On: attacker, Action: Defend})
	case reply == Defend:
		r.hit(blow, HeavyBeatsDefend)
	case reply == Counter && facing && action == Light:
		r.hit(blow, LightBeatsCounter)
	case reply == Counter && facing:
		r.hit(Blow{By: foe, On: attacker, Action: Counter}, CounterBeatsHeavy)
	case reply.attacks() && facing:
		r.spent = r.spent.With(foe)
		// In seat order, since a clash has no first, and initiative may be a secret.
		pair := [2]rules.Seat{min(attacker, foe), max(attacker, foe)}
		r.tell(Clashed{Seats: pair, Pressure: [2]rules.Change{r.gainPressure(pair[0]), r.gainPressure(pair[1])}})
	default:
		r.hit(blow, TargetElsewhere)
	}
}

// hit adds a die for each point of the victim's Pressure, which then drops to 0.
func (r *round) hit(blow Blow, cause Cause) {
	victim := &r.Fighters[blow.On]
	hit := Hit{Blow: blow, Cause: cause, Pressure: victim.Pressure}
	count := victim.Pressure
	hit.Brutal = r.effect(blow) == Brutal
	if hit.Brutal {
		count += brutalDice
	}
	switch r.Options.Damage {
	case Flat:
		hit.Bonus = count
	case Pool:
		hit.Dice = r.roll(count)
		hit.Bonus = countAtLeast(hit.Dice, 4)
	case Sum:
		hit.Dice = r.roll(count)
		for _, face := range hit.Dice {
			hit.Bonus += int(face)
		}
	}
	victim.Pressure = 0
	r.tell(r.wound(hit))
	r.trigger(blow)
}

// wound deals the base damage and the hit's bonus, and completes the hit.
func (r *round) wound(hit Hit) Hit {
	victim := &r.Fighters[hit.On]
	hit.Damage = r.Fighters[hit.By].Sheet.Weapon.baseDamage(hit.Action) + hit.Bonus
	hit.Health = change(&victim.Health, max(victim.Health-hit.Damage, 0))
	hit.Condition = victim.condition()
	if victim.Health == 0 {
		victim.Status = rules.Down
	}
	return hit
}

func (r *round) effect(blow Blow) Effect {
	return r.Fighters[blow.By].Sheet.Weapon.Effects[blow.Action]
}

// trigger applies the effect, if any, of an action that has won.
func (r *round) trigger(blow Blow) {
	triggered := Triggered{Blow: blow, Effect: r.effect(blow)}
	foeStands := r.Fighters[blow.On].Status.InFight()
	switch {
	case triggered.Effect == Steady:
		triggered.Pressure = r.Fighters[blow.By].shedPressure(1)
	case triggered.Effect == Rattle && foeStands:
		triggered.Pressure = r.gainPressure(blow.On)
	case triggered.Effect == Daze && foeStands:
		r.dazed = r.dazed.With(blow.On)
	default:
		return
	}
	r.tell(triggered)
}

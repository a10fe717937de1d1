package pressure

import "duelbot/rules"

// maxPressureFromHarrying is the most Pressure that being harried adds in one round.
const maxPressureFromHarrying = 2

// altercations makes the attacks, and then adds the Pressure of those that only harried.
func (r *round) altercations() {
	for i := range r.attacks {
		if a := &r.attacks[i]; r.Fighters[a.By].Status.InFight() && !a.spent {
			r.strike(a)
		}
	}
	for i := range r.Fighters {
		seat, f := rules.Seat(i), &r.Fighters[i]
		if r.harried[seat] == 0 || !f.Status.InFight() {
			continue
		}
		before := f.Pressure
		for range min(r.harried[seat], maxPressureFromHarrying) {
			r.gainPressure(seat)
		}
		r.emit(Pressed{Seat: seat, Pressure: rules.Change{From: before, To: f.Pressure}})
	}
}

// strike applies the first row of the rulebook's table that fits.
func (r *round) strike(a *attack) {
	if a.On != a.meantFor {
		r.emit(SteppedIn{Blow: a.Blow, For: a.meantFor})
	}
	target := &r.Fighters[a.On]
	reply, back := target.Act.Action, r.attackBack(a)
	switch {
	case !target.Status.InFight():
		r.emit(Missed{a.Blow, TargetGone})
	case a.outOfReach:
		r.emit(Missed{a.Blow, OutOfReach})
	case r.successes[a.On] > 0:
		r.emit(Missed{a.Blow, TargetEvaded})
		r.trigger(Blow{By: a.On, On: a.By, Action: Evade})
	case reply.blocks() && a.Action == Light:
		r.emit(Blocked{Blow: a.Blow, Pressure: r.gainPressure(a.By), ByProtector: reply == Protect})
		r.trigger(Blow{By: a.On, On: a.By, Action: Defend})
	case reply == Counter && a.caught:
		r.hit(Blow{By: a.On, On: a.By, Action: Counter}, CounterBeatsHeavy)
	case a.flanks:
		r.harried[a.On]++
		direct, _ := r.attackersOf(a.On)
		r.emit(Harried{Blow: a.Blow, BusyWith: direct})
	case reply.evades():
		r.emit(r.wound(Hit{Blow: a.Blow, Cause: FailedEvade}))
	case back != nil:
		back.spent = true
		r.clash(a.By, a.On)
	default:
		r.hit(a.Blow, r.whyItLands(a))
	}
}

func (r *round) whyItLands(a *attack) Cause {
	target := &r.Fighters[a.On]
	reply, facing := target.Act.Action, r.facing[a.On].Has(a.By)
	switch {
	case target.Status == rules.Staggered:
		return TargetStaggered
	case reply == Defend:
		return HeavyBeatsDefend
	case reply == Protect:
		return HeavyBeatsProtect
	case reply == Counter && (facing || r.Options.Melee == Flank):
		return LightBeatsCounter // Such a Counter catches every direct Heavy, so this attack is a Light.
	case facing:
		return TargetHeldOff
	}
	return TargetElsewhere
}

// clash tells the two in seat order, since a clash has no first, and initiative may be a secret.
func (r *round) clash(a, b rules.Seat) {
	pair := [2]rules.Seat{min(a, b), max(a, b)}
	r.emit(Clashed{Seats: pair, Pressure: [2]rules.Change{r.gainPressure(pair[0]), r.gainPressure(pair[1])}})
}

// hit adds a die for each point of the victim's Pressure, which then drops to 0.
func (r *round) hit(blow Blow, cause Cause) {
	victim := &r.Fighters[blow.On]
	hit := Hit{Blow: blow, Cause: cause, Pressure: victim.Pressure}
	extra := r.extraDice(blow)
	count := victim.Pressure + extra
	hit.Brutal = extra > 0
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
	r.emit(r.wound(hit))
	r.trigger(blow)
}

// wound deals the base damage and the hit's bonus, less any armour, and completes the hit.
func (r *round) wound(hit Hit) Hit {
	attacker, victim := &r.Fighters[hit.By], &r.Fighters[hit.On]
	hit.Damage, hit.Disarmed = hit.Bonus, attacker.Marks.Disarmed
	if !hit.Disarmed {
		hit.Damage += attacker.Sheet.Weapon.BaseDamage(hit.Action)
	}
	if victim.Marks.Armoured && hit.Damage > 0 {
		victim.Marks.Armoured, hit.Absorbed = false, true
		hit.Damage--
	}
	hit.Health, hit.Beaten = r.lose(victim, hit.Damage)
	hit.Condition = victim.condition()
	return hit
}

// lose takes health from a fighter, which may put them out. A fighter who is out with health left is beaten.
func (r *round) lose(f *fighter, damage int) (health rules.Change, beaten bool) {
	health = change(&f.Health, max(f.Health-damage, 0))
	switch {
	case f.Health == 0:
		f.Status = rules.Down
	case damage >= r.Options.Until.DamageToFell(health.From, f.Sheet.Health):
		f.Status, beaten = rules.Beaten, true
	}
	return health, beaten
}

package pressure

import (
	"cmp"
	"slices"

	"duelbot/rules"
)

// attack is a Light or Heavy on one fighter, as it stands before any die of step 3.
type attack struct {
	Blow
	// meantFor is the fighter who was attacked. It differs from On if a protector stepped in.
	meantFor   rules.Seat
	outOfReach bool
	// flanks is set if the fighter attacked already has all the direct attacks that they can take.
	flanks bool
	// caught is set if a Counter would catch the attack.
	caught bool
	// spent is set once the attack is used up in a clash.
	spent bool
}

// engage settles who faces whom, and lists the round's attacks in the order in which they are made.
func (r *round) engage() {
	order := r.byInitiative(r.acting())
	for _, seat := range order {
		action := r.Fighters[seat].Act.Action
		for _, foe := range r.foesFaced(seat, order) {
			r.facing[seat] = r.facing[seat].With(foe)
			if action.attacks() {
				r.attacks = append(r.attacks, attack{Blow: Blow{By: seat, On: foe, Action: action}, meantFor: foe})
			}
		}
	}
	r.emitFacing()
	for i := range r.attacks {
		a := &r.attacks[i]
		target := &r.Fighters[a.On]
		a.outOfReach = target.Distant && !r.facing[a.On].Has(a.By) && target.Act.Action != Protect
	}
	if r.Options.Melee == Open {
		r.markCaughtInOpenMelee()
		return
	}
	r.protect(order)
	r.rankAttacks()
}

// byInitiative lists the seats with the higher initiative first, and equals by seat.
func (r *round) byInitiative(seats rules.Seats) []rules.Seat {
	order := slices.AppendSeq(make([]rules.Seat, 0, seats.Len()), seats.All())
	slices.SortStableFunc(order, func(a, b rules.Seat) int {
		return cmp.Compare(r.Fighters[b].Sheet.Initiative, r.Fighters[a].Sheet.Initiative)
	})
	return order
}

// foesFaced lists a fighter's target, and then those enemies who aim at the fighter and are faced too.
func (r *round) foesFaced(seat rules.Seat, order []rules.Seat) []rules.Seat {
	f := &r.Fighters[seat]
	if f.Act.Action == Protect {
		return nil
	}
	faced := []rules.Seat{f.Act.Target}
	if r.Options.Melee == Open {
		return faced
	}
	for _, other := range order {
		comesAt := r.Fighters[other].Side != f.Side && r.Fighters[other].Act.aimedAt(seat)
		if comesAt && other != f.Act.Target && len(faced) < f.Sheet.FacesAtOnce() {
			faced = append(faced, other)
		}
	}
	return faced
}

// emitFacing goes in seat order, since initiative may be a secret.
func (r *round) emitFacing() {
	for seat := range r.acting().All() {
		if foes := r.facing[seat]; foes.Len() > 1 {
			tells := &r.Fighters[seat].Tells
			tells.MostFaced = max(tells.MostFaced, int8(foes.Len()))
			r.emit(Faced{Seat: seat, Foes: foes})
		}
	}
}

// markCaughtInOpenMelee marks the Heavies that a Counter would catch: those of the foe at whom it is aimed.
func (r *round) markCaughtInOpenMelee() {
	for i := range r.attacks {
		a := &r.attacks[i]
		a.caught = a.Action == Heavy && r.facing[a.On].Has(a.By)
	}
}

// protect passes each attack on a protected fighter to the protector, once.
func (r *round) protect(order []rules.Seat) {
	var attacked [rules.MaxSeats]rules.Seats // by attacker
	kept := r.attacks[:0]
	for _, a := range r.attacks {
		if !a.outOfReach {
			a.On = r.protectorOf(a.On, order)
		}
		if !attacked[a.By].Has(a.On) {
			attacked[a.By] = attacked[a.By].With(a.On)
			kept = append(kept, a)
		}
	}
	r.attacks = kept
}

// protectorOf returns a fighter's first protector, or else the fighter.
func (r *round) protectorOf(seat rules.Seat, order []rules.Seat) rules.Seat {
	if !r.Fighters[seat].Status.InFight() {
		return seat
	}
	for _, other := range order {
		if r.Fighters[other].Act == (Act{Protect, seat}) {
			return other
		}
	}
	return seat
}

// rankAttacks marks the attacks that flank, and those that a Counter catches.
// Those of foes whom the fighter faces rank first. The list is already by initiative.
func (r *round) rankAttacks() {
	var ranked, heavies [rules.MaxSeats]int // by the fighter attacked
	rank := func(a *attack) {
		faces := r.Fighters[a.On].Sheet.FacesAtOnce()
		ranked[a.On]++
		a.flanks = ranked[a.On] > faces
		if a.Action == Heavy {
			heavies[a.On]++
			a.caught = heavies[a.On] <= faces
		}
	}
	for i, a := range r.attacks {
		if !a.outOfReach && r.facing[a.On].Has(a.By) {
			rank(&r.attacks[i])
		}
	}
	for i, a := range r.attacks {
		if !a.outOfReach && !r.facing[a.On].Has(a.By) {
			rank(&r.attacks[i])
		}
	}
}

// attackersOf returns who makes a direct attack on a fighter, and who flanks them.
func (r *round) attackersOf(seat rules.Seat) (direct, flanking rules.Seats) {
	for _, a := range r.attacks {
		switch {
		case a.On != seat || a.outOfReach:
		case a.flanks:
			flanking = flanking.With(a.By)
		default:
			direct = direct.With(a.By)
		}
	}
	return direct, flanking
}

// attackBack returns the attack that meets this one, or nil.
func (r *round) attackBack(a *attack) *attack {
	for i := range r.attacks {
		if back := &r.attacks[i]; back.By == a.On && back.On == a.By {
			return back
		}
	}
	return nil
}

package pressure

import (
	"slices"

	"duelbot/rules"
)

// round works on its own copy of the state, and holds what lasts for one round only.
type round struct {
	*state
	dice   rules.Dice
	events []rules.Event

	// facing holds the foes whom each seat faces.
	facing  [rules.MaxSeats]rules.Seats
	attacks []attack
	// successes counts the sixes of each seat's Evade or Escape.
	successes [rules.MaxSeats]int
	// harried counts the flanking attacks that got through to each seat.
	harried [rules.MaxSeats]int
	// gained holds the seats that gained Pressure, which alone can be staggered.
	gained rules.Seats
	// dazed holds the seats that cannot read in the next round.
	dazed rules.Seats
	// stunned holds the seats that lose the next round, and newMarks the marks that begin with it.
	stunned  rules.Seats
	newMarks [rules.MaxSeats]Marks
	// changed holds the readers who have changed their action.
	changed rules.Seats
	// winners holds the seats whose action has won, which a goal counts.
	winners rules.Seats
}

func (s *state) Resolve(choices *rules.Choices, dice rules.Dice) (rules.State, []rules.Event) {
	r := round{state: s.clone(), dice: dice, events: make([]rules.Event, 0, 8)}
	if s.Readers == 0 {
		r.choose(choices)
		r.predict()
		if r.Readers != 0 {
			return r.state, r.events
		}
	} else {
		r.answer(choices)
	}
	r.reveal()
	r.engage()
	r.rollEvades()
	r.altercations()
	r.standoffs()
	r.end()
	return r.state, r.events
}

func (r *round) emit(event rules.Event) { r.events = append(r.events, event) }

func (r *round) roll(count int) []rules.Die {
	faces := make([]rules.Die, count)
	for i := range faces {
		faces[i] = r.dice.Roll()
	}
	return faces
}

// acting returns the fighters in the fight who have an action.
func (r *round) acting() rules.Seats {
	var seats rules.Seats
	for seat := range r.Fighters {
		if f := &r.Fighters[seat]; f.Status.InFight() && f.Act.Action != NoAction {
			seats = seats.With(rules.Seat(seat))
		}
	}
	return seats
}

func (r *round) choose(choices *rules.Choices) {
	for seat := range r.Asks().All() {
		r.Fighters[seat].Act = Act{ActionOf(choices[seat].Verb), choices[seat].Target}
	}
}

func (r *round) predict() {
	for seat := range r.acting().All() {
		f := &r.Fighters[seat]
		if f.Dazed || f.Act.Action == Protect || r.Fighters[f.Act.Target].Status != rules.Fighting {
			continue
		}
		faces := r.roll(f.Marks.ReadDice(f.Sheet.Reflexes))
		read := slices.Contains(faces, 6)
		if read {
			r.Readers = r.Readers.With(seat)
		}
		if len(faces) > 0 {
			r.emit(Predicted{Seat: seat, Dice: faces, Read: read})
		}
	}
}

func (r *round) answer(choices *rules.Choices) {
	for seat := range r.Asks().All() {
		act, verb := &r.Fighters[seat].Act, choices[seat].Verb
		if verb != Keep && ActionOf(verb) != act.Action {
			act.Action, r.changed = ActionOf(verb), r.changed.With(seat)
		}
	}
	r.Readers = 0
}

func (r *round) reveal() {
	acts := make([]Act, len(r.Fighters))
	for seat := range r.acting().All() {
		f := &r.Fighters[seat]
		acts[seat] = f.Act
		f.Tells.note(f.Act)
	}
	r.emit(Revealed{Acts: acts, Changed: r.changed})
}

func (r *round) rollEvades() {
	for seat := range r.acting().All() {
		if f := &r.Fighters[seat]; f.Act.Action.evades() {
			_, flanking := r.attackersOf(seat)
			faces := r.roll(f.Sheet.Agility + flanking.Len())
			r.successes[seat] = countAtLeast(faces, 6)
			r.emit(EvadeRolled{
				Seat:      seat,
				Action:    f.Act.Action,
				Dice:      faces,
				Evaded:    r.successes[seat] > 0,
				ExtraDice: flanking.Len(),
			})
		}
	}
}

func countAtLeast(faces []rules.Die, least rules.Die) int {
	count := 0
	for _, face := range faces {
		if face >= least {
			count++
		}
	}
	return count
}

func (r *round) standoffs() {
	acting := r.acting()
	for a := range acting.All() {
		act := r.Fighters[a].Act
		b := act.Target
		if a > b || !acting.Has(b) || !act.Action.watches() {
			continue
		}
		if reply := r.Fighters[b].Act; !reply.Action.watches() || !reply.aimedAt(a) {
			continue
		}
		standoff := Standoff{Seats: [2]rules.Seat{a, b}, Tense: r.Options.TiesAddPressure}
		if standoff.Tense {
			standoff.Pressure = [2]rules.Change{r.gainPressure(a), r.gainPressure(b)}
		}
		r.emit(standoff)
	}
}

func (r *round) end() {
	for i := range r.Fighters {
		seat, f := rules.Seat(i), &r.Fighters[i]
		r.renewMarks(seat)
		if f.Status.InFight() {
			r.endFor(seat)
		}
		f.Dazed = r.dazed.Has(seat)
	}
	r.tickBoxes()
	for i := range r.Fighters {
		r.Fighters[i].Act = Act{}
	}
	r.Rounds++
	r.emit(rules.RoundEnded{Round: r.Rounds})
	r.endIfDecided()
	if !r.Over && r.Options.Goal.IsSet() {
		r.endByGoal()
	}
	if r.Rounds == r.Options.MaxRounds {
		r.Over = true
	}
}

// endFor is the end of the round for one fighter still in the fight.
func (r *round) endFor(seat rules.Seat) {
	f := &r.Fighters[seat]
	f.Distant = r.successes[seat] > 0
	if f.Distant {
		escapes := f.Act.Action == Escape
		r.emit(Withdrew{Seat: seat, Pressure: f.shedPressure(r.successes[seat]), Escaped: escapes})
		if escapes {
			f.Status = rules.Escaped
		}
	}
	switch {
	case f.Status == rules.Staggered:
		f.Status = rules.Fighting
	case f.Status == rules.Fighting && f.Pressure == f.Sheet.Composure && r.gained.Has(seat):
		f.Status = rules.Staggered
		r.emit(Staggered{Seat: seat})
	case f.Status == rules.Fighting && r.stunned.Has(seat):
		f.Status = rules.Staggered
	}
}

func (r *round) gainPressure(seat rules.Seat) rules.Change {
	f := &r.Fighters[seat]
	r.gained = r.gained.With(seat)
	return change(&f.Pressure, min(f.Pressure+1, f.Sheet.Composure))
}

func (f *fighter) shedPressure(points int) rules.Change {
	return change(&f.Pressure, max(f.Pressure-points, 0))
}

func change(number *int, to int) rules.Change {
	from := *number
	*number = to
	return rules.Change{From: from, To: to}
}

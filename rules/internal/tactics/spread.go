package tactics

import (
	"cmp"

	"duelbot/rules"
)

// AssignedFoe returns the foe who falls to this fighter, if the side spreads its attacks over all of them.
func (s *Situation) AssignedFoe() rules.Seat { return s.assignedFoe }

// shareOutFoes assigns the foes to the fighter's side, once all of them and once only those who run.
// Allies do not see each other's choices, but each of them works out the same assignment from what is public.
func (s *Situation) shareOutFoes() {
	foes := cmp.Or(s.able(s.foes), s.foes)
	var runners rules.Seats
	for foe := range foes.All() {
		if s.ChoseGoalAction(foe) {
			runners = runners.With(foe)
		}
	}
	s.assignedFoe, s.assignedRunner = s.myShareOf(foes), s.myShareOf(runners)
}

// myShareOf returns the one of some foes who falls to this fighter, or NoSeat if there are none.
func (s *Situation) myShareOf(foes rules.Seats) rules.Seat {
	// A foe at distance can be reached only by whom they face, which is likely the same as in the last round.
	free, near := s.able(s.allies).With(s.seat), foes
	for foe := range foes.All() {
		if f := s.Fighter(foe); f.Distant {
			if f.Tells.LastTarget.Has(s.seat) {
				return foe
			}
			free, near = free&^f.Tells.LastTarget, near&^rules.SeatsOf(foe)
		}
	}
	// The assignment shifts by numbers that keep changing, so that a player cannot easily tell who will come for them.
	offset := s.view.Rounds + s.view.Ticked
	for seat := range (s.foes | s.allies).With(s.seat).All() {
		offset += s.Fighter(seat).Pressure
	}
	before := free & (rules.SeatsOf(s.seat) - 1)
	return nthSeatWrapping(cmp.Or(near, foes), before.Len()+offset)
}

// able returns those of the seats that act in this round.
func (s *Situation) able(seats rules.Seats) rules.Seats {
	var able rules.Seats
	for seat := range seats.All() {
		if s.Fighter(seat).Status == rules.Fighting {
			able = able.With(seat)
		}
	}
	return able
}

// nthSeatWrapping counts so many places through the seats, and starts again after the last.
// It returns NoSeat if there are none.
func nthSeatWrapping(seats rules.Seats, places int) rules.Seat {
	for range places % max(seats.Len(), 1) {
		seats &^= rules.SeatsOf(seats.First())
	}
	return seats.First()
}

package rules

import (
	"iter"
	"math/bits"
)

// MaxSeats is the most fighters that a match can hold.
const MaxSeats = 12

// Seat is a fighter's place in a match, from 0.
type Seat int

// NoSeat stands for no target.
const NoSeat Seat = -1

// Side is a team, from 0.
type Side int

// NoSide stands for no winner.
const NoSide Side = -1

// Seats is a set of seats.
type Seats uint16

// SeatsOf returns the set of the given seats.
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, seat := range seats {
		set = set.With(seat)
	}
	return set
}

// Has reports whether the seat is in the set.
func (s Seats) Has(seat Seat) bool { return seat >= 0 && s&(1<<seat) != 0 }

// With returns the set with the seat in it.
func (s Seats) With(seat Seat) Seats { return s | 1<<seat }

// Len counts the seats.
func (s Seats) Len() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest seat, or NoSeat.
func (s Seats) First() Seat {
	if s == 0 {
		return NoSeat
	}
	return Seat(bits.TrailingZeros16(uint16(s)))
}

// All yields the seats in order.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		rest := s
		for rest != 0 && yield(rest.First()) {
			rest &= rest - 1 // Drops the lowest seat.
		}
	}
}

// Status is how a fighter stands.
type Status string

// The statuses. Only the first two are in the fight.
const (
	Fighting  Status = "fighting"
	Staggered Status = "staggered"
	Down      Status = "down"
	Escaped   Status = "escaped"
	Yielded   Status = "yielded"
	// Beaten is out with health left, in a fight that stops short of the last blow.
	Beaten Status = "beaten"
)

// InFight reports whether a fighter with this status still takes part.
func (s Status) InFight() bool { return s == Fighting || s == Staggered }

// Felled reports whether blows have put the fighter out. Unlike one who left, they can be raised again.
func (s Status) Felled() bool { return s == Down || s == Beaten }

// Standing is what every rule set says of a fighter.
type Standing struct {
	Side   Side   `json:"side"`
	Status Status `json:"status"`
}

// Lineup is the fighters' standings, by seat.
type Lineup []Standing

// Has reports whether there is such a seat.
func (l Lineup) Has(seat Seat) bool { return seat >= 0 && int(seat) < len(l) }

// All returns every seat, in the fight or not.
func (l Lineup) All() Seats { return l.where(func(Standing) bool { return true }) }

// InFight returns the seats still in the fight.
func (l Lineup) InFight() Seats {
	return l.where(func(s Standing) bool { return s.Status.InFight() })
}

// OnSide returns the seats of a side, in the fight or not.
func (l Lineup) OnSide(side Side) Seats {
	return l.where(func(s Standing) bool { return s.Side == side })
}

// Enemies returns the seat's enemies who are still in the fight.
func (l Lineup) Enemies(of Seat) Seats { return l.InFight() &^ l.OnSide(l[of].Side) }

func (l Lineup) where(fits func(Standing) bool) Seats {
	var seats Seats
	for seat, standing := range l {
		if fits(standing) {
			seats = seats.With(Seat(seat))
		}
	}
	return seats
}

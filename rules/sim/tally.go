package sim

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// tally counts what happens, in whole numbers so that the order of adding cannot matter.
type tally struct {
	// wins is by side, with draws under rules.NoSide.
	wins map[rules.Side]int
	// lengths counts matches by their rounds.
	lengths []int
	seats   [rules.MaxSeats]seatTally
}

// seatTally counts by pressure.Action, or by swords.Shape with folds after them.
type seatTally struct {
	used, won [pressure.Escape + 1]int
	staggers  int
}

const foldIndex = swords.Scissors + 1

func newTally(setup match.Setup) *tally {
	return &tally{wins: map[rules.Side]int{}, lengths: make([]int, setup.Options.MaxRounds+1)}
}

func (t *tally) note(events []rules.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case pressure.Revealed:
			for seat, act := range e.Acts {
				t.seats[seat].used[act.Action]++
			}
		case pressure.Hit:
			t.seats[e.By].won[e.Action]++
		case pressure.Blocked:
			t.seats[e.On].won[pressure.Defend]++
		case pressure.Withdrew:
			t.seats[e.Seat].won[pressure.Evade]++
		case pressure.Staggered:
			t.seats[e.Seat].staggers++
		case swords.Folded:
			t.seats[e.Seat].used[foldIndex]++
		case swords.Thrown:
			for seat, hand := range e.Hands {
				t.seats[seat].used[hand.Shape]++
			}
			if e.Winner != rules.NoSeat {
				t.seats[e.Winner].won[e.Hands[e.Winner].Shape]++
			}
		}
	}
}

func (t *tally) finish(end rules.Progress) {
	t.wins[end.Winner]++
	t.lengths[end.Rounds]++
}

func (t *tally) add(other *tally) {
	for side, wins := range other.wins {
		t.wins[side] += wins
	}
	addAll(t.lengths, other.lengths)
	for seat := range t.seats {
		addAll(t.seats[seat].used[:], other.seats[seat].used[:])
		addAll(t.seats[seat].won[:], other.seats[seat].won[:])
		t.seats[seat].staggers += other.seats[seat].staggers
	}
}

func addAll(sums, terms []int) {
	for i, term := range terms {
		sums[i] += term
	}
}

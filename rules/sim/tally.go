package sim

import (
	"slices"

	"duelbot/rules"
)

// tally counts what happens, in whole numbers so that the order of adding cannot matter.
type tally struct {
	ruleSet *ruleSet
	// wins is by side, with draws under rules.NoSide.
	wins map[rules.Side]int
	// lengths counts matches by their rounds.
	lengths []int
	seats   [rules.MaxSeats]seatTally
	// falls counts, by side, the matches in which one of that side fell.
	falls map[rules.Side]int
	// firstRoundFalls counts the matches in which anybody fell in the first round.
	firstRoundFalls int
}

// maxActions is room for the actions of any rule set. With arrays, a worker's
// counts lie together in memory, apart from those of other workers.
const maxActions = 8

// seatTally counts one seat's actions. Each rule set numbers its own.
type seatTally struct {
	used, won [maxActions]int
	staggers  int
}

func newTally(set *ruleSet, maxRounds int) *tally {
	return &tally{
		ruleSet: set,
		wins:    map[rules.Side]int{},
		falls:   map[rules.Side]int{},
		lengths: make([]int, maxRounds+1),
	}
}

func fallen(fighter rules.Standing) bool { return fighter.Status.Felled() }

func (t *tally) finishFirstRound(state rules.State) {
	if slices.ContainsFunc(state.Lineup(), fallen) {
		t.firstRoundFalls++
	}
}

func (t *tally) finish(state rules.State) {
	end, lineup := state.Progress(), state.Lineup()
	t.wins[end.Winner]++
	t.lengths[end.Rounds]++
	var counted rules.Seats
	for seat, fighter := range lineup {
		if fallen(fighter) && !counted.Has(rules.Seat(seat)) {
			t.falls[fighter.Side]++
			counted |= lineup.OnSide(fighter.Side)
		}
	}
}

func (t *tally) add(other *tally) {
	for side, wins := range other.wins {
		t.wins[side] += wins
	}
	for side, falls := range other.falls {
		t.falls[side] += falls
	}
	t.firstRoundFalls += other.firstRoundFalls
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

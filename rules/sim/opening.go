package sim

import (
	"context"
	"math/rand/v2"

	"duelbot/rules"
)

// openings samples each seat's opening choice.
func (r Run) openings(ctx context.Context, set *ruleSet) ([][]Share, error) {
	state, err := r.Setup.State()
	if err != nil {
		return nil, err
	}
	if set.skipToOpening != nil {
		state = set.skipToOpening(state)
	}
	random := rand.New(rand.NewPCG(r.Seed, 0))
	openings := make([][]Share, len(r.Styles))
	for seat := range state.Asks().All() {
		counts := map[rules.Verb]int{}
		for range r.Matches {
			move, err := r.Mind.Choose(ctx, rules.SightOf(state, seat), r.player(seat), random)
			if err != nil {
				return nil, err
			}
			counts[move.Verb]++
		}
		for _, move := range state.Moves(seat) {
			if count := counts[move.Verb]; count > 0 {
				openings[seat] = append(openings[seat], Share{move.Verb, float64(count) / float64(r.Matches)})
				delete(counts, move.Verb) // A verb is listed once for each target, but has one share.
			}
		}
	}
	return openings, nil
}

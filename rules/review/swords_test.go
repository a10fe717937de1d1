package review_test

import (
	"slices"
	"testing"

	"duelbot/rules/npc"
)

// The estimate is not the solver that master plays by, so this checks the one against the other.
func TestTheEstimateTellsAMasterFromANovice(t *testing.T) {
	matches, mind := 200, npc.NewMind()
	if !*proofs {
		matches, mind = 5, mind.Hasty()
	}
	var exchanges float64
	var faulted, cost [2]float64
	for seed := range matches {
		duel := newPlay(t, defaultSwords, uint64(seed))
		r := reviewFor(t, knowsAll, duel.toTheEnd(mind, [2]npc.Style{npc.Master, npc.Novice}))
		for _, swing := range r.Swings {
			exchanges++
			for seat, lost := range [2]float64{-swing.Mistakes[0], swing.Mistakes[1]} {
				cost[seat] += lost
				if lost > 0 {
					faulted[seat]++
				}
			}
		}
	}
	for seat, style := range []string{"master", "novice"} {
		t.Logf("%s: a mistake in %.1f%% of %.0f exchanges, %.1f points a match",
			style, 100*faulted[seat]/exchanges, exchanges, 100*cost[seat]/float64(matches))
	}
	if cost[0] > cost[1]/4 {
		t.Errorf("master's mistakes cost %.2f, and novice's %.2f", cost[0], cost[1])
	}
}

func TestADecisionKnowsWhichBidItWas(t *testing.T) {
	for earlier := range 3 {
		bids := slices.Repeat([]string{"0 bid rock rock", "1 bid rock rock"}, earlier)
		moves := slices.Concat(blinds, bids, []string{"0 fold", "1 bid rock rock"})
		r := reviewFor(t, knowsAll, record(t, oneHand, moves...))
		want(t, "the earlier bids", r.TurningPoints[0].Last.EarlierBids, earlier)
	}
}

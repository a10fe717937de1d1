package review_test

import (
	"math/rand/v2"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// played returns the record of a default duel of swords between two styles.
func played(t *testing.T, mind *npc.Mind, styles [2]npc.Style, seed uint64) match.Record {
	r := record(t, `"rules": "swords", "fighters": [{}, {}]`)
	random := rand.New(rand.NewPCG(seed, 0))
	turn, err := match.Begin(r.Setup)
	for err == nil && !turn.After.Progress().Over {
		entry := match.Entry{Seat: turn.After.Waiting().First()}
		entry.Move, err = mind.Choose(t.Context(), turn.After.Sight(entry.Seat), npc.Player{Style: styles[entry.Seat]}, random)
		want(t, "error", err, nil)
		r.Moves = append(r.Moves, entry)
		turn, err = turn.After.Apply(entry, &rules.Script{})
	}
	want(t, "error", err, nil)
	return r
}

// The estimate is not the solver that master plays by, so this checks the one against the other.
func TestTheEstimateTellsAMasterFromANovice(t *testing.T) {
	matches := 10
	if *proofs {
		matches = 200
	}
	mind := npc.NewMind()
	var exchanges float64
	var faulted, cost [2]float64
	for seed := range matches {
		r := reviewFor(t, knowsAll, played(t, mind, [2]npc.Style{npc.Master, npc.Novice}, uint64(seed)))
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

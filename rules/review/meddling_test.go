package review_test

import (
	"cmp"
	"fmt"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/review"
)

// A GM may set a number, or rule a stunt, in any step: among the bids, say, or between a read and its answer.
func TestAReviewAddsUpWheneverAGMMeddles(t *testing.T) {
	const small = `{"health": 3, "composure": 2, "reflexes": 3}`
	mind, seeds := npc.NewMind(), uint64(4)
	if *proofs {
		seeds = 12
	}
	var stunts []match.Entry
	for _, stunt := range pressure.AllStunts() {
		stunts = append(stunts, match.Entry{GM: match.Stunt, Stunt: stunt})
	}
	for name, c := range map[string]struct {
		setup string
		sets  []match.Entry
	}{
		"pressure": {
			`"rules": "pressure", "options": {"max_rounds": 8}, "fighters": [` + small + `,` + small + `]`,
			[]match.Entry{
				{Stat: rules.HealthStat, Value: 1}, {Stat: rules.HealthStat, Value: 5},
				{Stat: rules.PressureStat, Value: 0}, {Stat: rules.PressureStat, Value: 2},
			},
		},
		"stunts": {
			`"rules": "pressure", "options": {"max_rounds": 8}, "fighters": [` + small + `,` + small + `]`, stunts,
		},
		"swords": {
			`"rules": "swords", "options": {"max_rounds": 3}, "fighters": [{}, {}]`,
			[]match.Entry{{Stat: rules.TokensStat, Value: 9}, {Stat: rules.TokensStat, Value: 999}},
		},
	} {
		for seed := range seeds {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				duel := newPlay(t, c.setup, seed)
				for !duel.match.Progress().Over {
					if duel.random.IntN(6) > 0 {
						duel.move(mind, [2]npc.Style{npc.Novice, npc.Novice})
						continue
					}
					set := c.sets[duel.random.IntN(len(c.sets))]
					set.GM, set.Seat = cmp.Or(set.GM, match.Set), rules.Seat(duel.random.IntN(2))
					duel.apply(set)
				}
				duel.record.Fighters[1].Veiled = true
				for _, audience := range []rules.Audience{knowsAll, {Seats: rules.SeatsOf(0)}} {
					wantWhole(t, reviewFor(t, audience, duel.record), duel.match.Progress())
				}
			})
		}
	}
}

// The second fighter's poison is sure to fell them, unless they win within two rounds.
func TestAReviewFollowsAGMsPoisonToItsEnd(t *testing.T) {
	duel := newPlay(t, `"rules": "pressure", "fighters": [{"health": 9}, {"health": 2}]`, 1)
	for _, entry := range []match.Entry{
		{GM: match.Stunt, Seat: 1, Stunt: pressure.Stunt{Effect: pressure.Poison}},
		{GM: match.Stunt, Seat: 0, Stunt: pressure.Stunt{Effect: pressure.Stun}},
		{GM: match.Stunt, Seat: 1, Stunt: pressure.Stunt{Effect: pressure.Stun}},
	} {
		duel.apply(entry)
	}
	r := reviewFor(t, knowsAll, duel.record)
	want(t, "the chance after a round that passed", r.Chances[1], 1)
	want(t, "the part of the stunts", r.Swings[0].Other, 1-r.Chances[0])
	if !r.Exact {
		t.Error("the review is not exact")
	}
}

func wantWhole(t *testing.T, r review.Review, end rules.Progress) {
	t.Helper()
	want(t, "the number of figures", len(r.Chances), end.Rounds+1)
	want(t, "the result", r.Chances[end.Rounds], map[rules.Side]float64{0: 1, 1: 0, rules.NoSide: 0.5}[end.Winner])
	for i, swing := range r.Swings {
		want(t, "the parts of a swing", sum(swing), r.Chances[i+1]-r.Chances[i])
		if score := r.Chances[i]; !(score >= 0 && score <= 1) {
			t.Errorf("figure %d is %v", i, score)
		}
	}
	for _, point := range r.TurningPoints {
		if point.Cause == review.Assumption && r.Assumed == 0 {
			t.Errorf("round %d is put down to a hidden sheet, and there is none", point.Round)
		}
	}
}

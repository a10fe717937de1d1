package duel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"duelbot/rules"
	"duelbot/rules/npc"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/rules/sim"
)

// fightOfHitPoints returns the simulation of a skirmish of veterans, whose sheets have these hit points.
func fightOfHitPoints(t *testing.T, players, foes []int) sim.Run {
	saved := func(name string, at, hitPoints int) *sheet.Saved {
		fighter := sheet.Named(fmt.Sprint(name, at))
		fighter.SetToughness(sheet.InHitPoints, hitPoints)
		return &sheet.Saved{Fighter: fighter, ID: sheet.ID(at + 1)}
	}
	opening := Opening{Request: Request{Skirmish: true, NPCs: NPCChoices{Names: "foes"}}, House: server.DefaultHouseRules()}
	for at, hitPoints := range foes {
		opening.Foes = append(opening.Foes, Foe{Count: 1, Known: saved("Foe", at, hitPoints)})
	}
	d, err := Open(Call{Actor: gm}, opening)
	for at, hitPoints := range players {
		player := Player{Person: server.Person{ID: server.MemberID(fmt.Sprint(at))}, Character: saved("Hero", at, hitPoints)}
		err = errors.Join(err, d.Join(Call{Actor: server.Actor{Person: player.Person}}, player, rules.NoSide))
	}
	simulation, lastErr := d.Simulation()
	if err := errors.Join(err, lastErr); err != nil {
		t.Fatal(err)
	}
	return simulation.Run
}

// Each party meets as many foes, each with the hit points of one of them, give or take a fifth.
func TestFightsOfHitPointsEndInGoodTime(t *testing.T) {
	mixedParties, matches := 1, 200
	if *proofs {
		mixedParties, matches = 6, 300
	}
	random, mind := rand.New(rand.NewPCG(26, 1)), npc.NewMind().Hasty()
	for size := 1; size <= 5; size++ {
		parties := [][]int{slices.Repeat([]int{8}, size), slices.Repeat([]int{150}, size)}
		for range mixedParties {
			party := make([]int, size)
			for at := range party {
				party[at] = 8 + random.IntN(143)
			}
			parties = append(parties, party)
		}
		var medians []int
		draws := 0
		for _, party := range parties {
			var foes []int
			for _, hitPoints := range party {
				foes = append(foes, hitPoints*(80+random.IntN(41))/100)
			}
			run := fightOfHitPoints(t, party, foes)
			run.Matches, run.Mind = matches, mind
			report, err := run.Play(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			medians, draws = append(medians, report.Rounds.Median), draws+report.Draws
		}
		slices.Sort(medians)
		t.Logf("parties of %d: medians of %v rounds, and %d draws in %d fights", size, medians, draws, matches*len(parties))
		if medians[0] < 5 || slices.Max(medians) > 14 || 50*draws >= matches*len(parties) {
			t.Errorf("parties of %d miss the target", size)
		}
	}
}

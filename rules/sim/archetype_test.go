package sim_test

import (
	"math"
	"testing"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/sheet"
	"duelbot/rules/sim"
)

// exactOdds returns those of one archetype against another. The second may be "", which is the default sheet.
func exactOdds(t *testing.T, first, second sheet.Archetype) sim.Odds {
	t.Helper()
	setup := defaultSetup(rules.Pressure)
	for seat, archetype := range []sheet.Archetype{first, second} {
		fighter := sheet.Named("")
		if archetype != "" {
			fighter.Become(archetype)
		}
		setup.Fighters[seat].Sheet = fighter.Sheet
	}
	odds, err := sim.Question{Setup: setup}.Odds(t.Context())
	if err != nil || !odds.Exact {
		t.Fatalf("%s against %q has no exact odds: %v", first, second, err)
	}
	return odds
}

func TestEachArchetypeButTheCivilianIsAboutEvenWithTheDefaultSheet(t *testing.T) {
	for _, archetype := range quickOrFull([]sheet.Archetype{sheet.Rogue, sheet.Civilian}, sheet.Archetypes()) {
		least, most := 0.45, 0.55
		if archetype == sheet.Civilian {
			least, most = 0.1, 0.3
		}
		if score := exactOdds(t, archetype, "").Score; score < least || score > most {
			t.Errorf("the %s scores %.3f, want %v to %v", archetype, score, least, most)
		}
	}
}

func TestNoArchetypeOutclassesAnotherButTheCivilian(t *testing.T) {
	// The quick run has the three that are furthest apart.
	all := quickOrFull([]sheet.Archetype{sheet.Fencer, sheet.Rogue, sheet.Marksman}, sheet.Archetypes())
	for i, first := range all {
		for _, second := range all[i+1:] {
			odds := exactOdds(t, first, second)
			t.Logf("%s against %s: score %.3f, draws %.3f, %d rounds", first, second, odds.Score, odds.Draw, odds.RoundsMedian)
			if second != sheet.Civilian && math.Abs(odds.Score-0.5) > 0.1 {
				t.Errorf("the %s scores %.3f against the %s, want 0.4 to 0.6", first, odds.Score, second)
			}
		}
	}
}

func TestEachNextFoeIsStronger(t *testing.T) {
	scoreAgainst := func(foe sheet.Fighter) float64 {
		setup := groupSetup(1, 1)
		setup.Fighters[1].Sheet = foe.Sheet
		run := sim.Run{Setup: setup, Styles: bySide(setup, npc.Veteran, foe.Style), Matches: 1000, Mind: sharedMind.Hasty()}
		run.FleesAt[1] = foe.FleesAt
		return play(t, run).Score(0)
	}
	for _, foe := range sheet.ReadyMade(lang.EnglishCode)[:quickOrFull(2, len(sheet.ReadyMade(lang.EnglishCode)))] {
		next, exists := sheet.StrongerFoe(lang.EnglishCode, sheet.HashOf(foe.Name))
		if exists != (foe.Name != "Boss") || exists && scoreAgainst(next) >= scoreAgainst(foe) {
			t.Errorf("after %s comes %q, who is no stronger", foe.Name, next.Name)
		}
	}
}

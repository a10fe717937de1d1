package sim_test

import (
	"math"
	"slices"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sim"
)

// goalSetup is groupSetup with the usual boxes for one side.
func goalSetup(party, foes int, kind pressure.GoalKind, side rules.Side) match.Setup {
	setup := groupSetup(party, foes)
	setup.Options.Goal = pressure.Goal{Kind: kind, Side: side, Boxes: pressure.BoxesPerFighter * setup.CountOnSide(side)}
	return setup
}

// The scores are from a separate solver.
func TestExactOddsWithAGoal(t *testing.T) {
	for _, c := range []struct {
		kind             pressure.GoalKind
		health, reflexes int
		score            float64
		rounds           int
	}{
		{pressure.EscapeGoal, 4, 1, 0.6460, 8},
		{pressure.HoldGoal, 4, 1, 0.7021, 6},
		{pressure.EscapeGoal, 8, 1, 0.5435, 8},
		{pressure.HoldGoal, 8, 1, 0.6252, 7},
		{pressure.EscapeGoal, 8, 2, 0.4417, 8},
		{pressure.HoldGoal, 8, 2, 0.4858, 7},
	}[:quickOrFull(2, 6)] {
		for side := range rules.Side(2) {
			setup := goalSetup(1, 1, c.kind, side)
			foe := &setup.Fighters[1-side].Sheet
			foe.Health, foe.Reflexes = c.health, c.reflexes
			odds, err := sim.Question{Setup: setup}.Odds(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if !odds.Exact || math.Abs(odds.Wins[side]-c.score) > 0.0001 || odds.RoundsMedian != c.rounds {
				t.Errorf("%+v for side %d: %+v", c, side, odds)
			}
		}
	}
}

func TestAtTheRoundLimitAGoalIsLostAndNothingIsDrawn(t *testing.T) {
	setup := goalSetup(1, 1, pressure.HoldGoal, 0)
	setup.Options.MaxRounds = 1
	odds, err := sim.Question{Setup: setup}.Odds(t.Context())
	if err != nil || odds.Draw != 0 || odds.Score != 0 {
		t.Errorf("four boxes in one round: %+v, %v", odds, err)
	}
}

func TestAMasterWithAGoalScoresWhatTheSolverSays(t *testing.T) {
	setup := goalSetup(1, 1, pressure.EscapeGoal, 1)
	run := sim.Run{Setup: setup, Styles: bySide(setup, npc.Master, npc.Master), Matches: 3000, Seed: 1, Mind: testMind()}
	if score := play(t, run).Score(1); math.Abs(score-0.6460) > 0.03 {
		t.Errorf("the runner scores %.3f, want 0.646", score)
	}
}

func TestNoButtonWinsAFightWithAGoal(t *testing.T) {
	for _, kind := range pressure.GoalKinds() {
		for side := range rules.Side(2) {
			setup := goalSetup(3, 3, kind, side)
			for _, plan := range oneButtonPlans[rules.Pressure] {
				styles := bySide(setup, plan, npc.Veteran)
				score := play(t, sim.Run{Setup: setup, Styles: styles, Matches: quickOrFull(100, 2000), Seed: 1, Mind: testMind()}).Score(0)
				t.Logf("%s for side %d: %s scores %.3f", kind, side, plan, score)
				if score > 0.40 {
					t.Errorf("%s for side %d: %s should score at most 0.40 against veterans", kind, side, plan)
				}
			}
		}
	}
}

func TestEveryStyleStopsRunners(t *testing.T) {
	for _, kind := range pressure.GoalKinds() {
		setup, runs := goalSetup(3, 3, kind, 0), npc.Style("always:"+kind.OwnAction().String())
		for _, style := range npc.Styles() {
			score := play(t, sim.Run{Setup: setup, Styles: bySide(setup, runs, style), Matches: 200, Seed: 1, Mind: testMind()}).Score(0)
			t.Logf("%s scores %.3f against %s", runs, score, style)
			if score > 0.60 {
				t.Errorf("%s should score at most 0.60 against %s", runs, style)
			}
		}
	}
}

func TestAFighterWhoWouldFleeFightsOnWhenThereIsAGoal(t *testing.T) {
	setup := goalSetup(1, 1, pressure.HoldGoal, 0)
	run := sim.Run{Setup: setup, Styles: bySide(setup, npc.Novice, npc.Brute), Matches: 100, Mind: testMind()}
	stands := play(t, run)
	run.FleesAt[1] = 4
	if flees := play(t, run); !slices.Equal(flees.Wins, stands.Wins) {
		t.Errorf("wins %v, and %v without fleeing", flees.Wins, stands.Wins)
	}
}

func TestTuningChangesTheBoxesBeforeTheFoes(t *testing.T) {
	for side := range rules.Side(2) {
		setup := goalSetup(3, 3, pressure.EscapeGoal, side)
		easy, deadly := tune(t, tuningOf(setup, sim.Fair)).Setup, tune(t, tuningOf(setup, sim.Deadly)).Setup
		if !slices.Equal(easy.Fighters, setup.Fighters) {
			t.Errorf("side %d: the foes were changed, with %d boxes", side, easy.Options.Goal.Boxes)
		}
		if isLonger := deadly.Options.Goal.Boxes > easy.Options.Goal.Boxes; isLonger != (side == 0) {
			t.Errorf("side %d: %d boxes if fair, and %d if deadly", side, easy.Options.Goal.Boxes, deadly.Options.Goal.Boxes)
		}
	}
}

func TestTuningReachesEveryDifficultyWithAGoal(t *testing.T) {
	if !*proofs {
		t.Skip("tunes 120 fights; run with -proofs")
	}
	for party := 1; party <= 5; party++ {
		for _, setup := range []match.Setup{
			goalSetup(party, 1, pressure.EscapeGoal, 0), goalSetup(party, party+2, pressure.EscapeGoal, 0),
			goalSetup(party, party, pressure.HoldGoal, 0), goalSetup(party, party+2, pressure.HoldGoal, 0),
			goalSetup(party, 1, pressure.EscapeGoal, 1), goalSetup(party, party, pressure.EscapeGoal, 1),
		} {
			for _, difficulty := range sim.Difficulties() {
				mind := sharedMind.Hasty()
				if len(setup.Fighters) == 2 {
					mind = sharedMind // A fight of two has only one game to solve, so the mind of real fights is quick enough.
				}
				report := checkTuning(t, setup, difficulty, 600, mind)
				t.Logf("with %+v, it takes %d rounds", setup.Options.Goal, report.Rounds.Median)
			}
		}
	}
}

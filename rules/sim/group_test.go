package sim_test

import (
	"slices"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sim"
)

// groupSetup is a flanking melee of default sheets, with side 0 in the first seats.
func groupSetup(party, foes int) match.Setup {
	setup := match.Setup{Rules: rules.Pressure, Options: match.DefaultOptions()}
	setup.Options.Melee = pressure.Flank
	for side, size := range []int{party, foes} {
		for range size {
			setup.Fighters = append(setup.Fighters, match.Fighter{Side: rules.Side(side), Sheet: match.DefaultSheet()})
		}
	}
	return setup
}

// bySide returns a style for each seat, given one for each side.
func bySide(setup match.Setup, styles ...npc.Style) []npc.Style {
	var seats []npc.Style
	for _, fighter := range setup.Fighters {
		seats = append(seats, styles[fighter.Side])
	}
	return seats
}

func TestStrengthInGroups(t *testing.T) {
	score := func(size, matches int, first, second npc.Style) float64 {
		setup := groupSetup(size, size)
		got := play(t, sim.Run{Setup: setup, Styles: bySide(setup, first, second), Matches: matches, Seed: 1, Mind: testMind()}).Score(0)
		t.Logf("%d against %[1]d: %s scores %.3f against %s", size, first, got, second)
		return got
	}
	for _, size := range quickOrFull([]int{3}, []int{2, 3}) {
		if score(size, quickOrFull(200, 400), npc.Master, npc.Novice) < 0.80 {
			t.Errorf("%d masters should score at least 0.80 against novices", size)
		}
		matches := quickOrFull(20, 400)
		for _, plan := range oneButtonPlans[rules.Pressure] {
			if max(score(size, matches, plan, npc.Master), score(size, matches, plan, npc.Veteran)) > 0.40 {
				t.Errorf("%d who play %s should score at most 0.40 against masters and veterans", size, plan)
			}
		}
	}
}

func TestMastersInAGroupUseEveryActionAndOutliveTheFirstRound(t *testing.T) {
	setup := groupSetup(3, 3)
	report := play(t, sim.Run{Setup: setup, Styles: bySide(setup, npc.Master, npc.Master), Matches: quickOrFull(300, 2000), Seed: 1, Mind: testMind()})
	if 100*report.FirstRoundFalls > 5*report.Matches {
		t.Errorf("somebody falls in round 1 of %d fights in %d", report.FirstRoundFalls, report.Matches)
	}
	used, all := map[string]int{}, 0
	for _, seat := range report.Seats {
		for _, action := range seat.Actions {
			used[action.Action] += action.Used
			all += action.Used
		}
	}
	for _, action := range []string{"light", "heavy", "defend", "counter", "evade", "protect"} {
		if 100*used[action] < 3*all {
			t.Errorf("%s is %d of %d moves, under 3%%", action, used[action], all)
		}
	}
}

func TestFallsAreCountedOnceAMatch(t *testing.T) {
	// Each of two who Defend in the open falls to the first Heavy.
	setup := groupSetup(2, 2)
	setup.Options.Melee = pressure.Open
	setup.Fighters[2].Sheet.Health, setup.Fighters[3].Sheet.Health = 1, 1
	report := play(t, sim.Run{Setup: setup, Styles: bySide(setup, "always:heavy", "always:defend"), Matches: 100})
	if !slices.Equal(report.Falls, []int{0, 100}) || report.FirstRoundFalls != 100 {
		t.Errorf("falls %v, and %d in round 1; want [0 100] and 100", report.Falls, report.FirstRoundFalls)
	}
}

func TestAFighterWhoFleesSeldomFalls(t *testing.T) {
	setup := groupSetup(1, 1)
	setup.Fighters[1].Sheet.Agility = 5
	run := sim.Run{Setup: setup, Styles: bySide(setup, npc.Brute, npc.Novice), Matches: 300}
	stands := play(t, run)
	run.FleesAt[1] = 4
	if flees := play(t, run); flees.Falls[1] >= stands.Falls[1] || flees.Wins[1] > 0 {
		t.Errorf("falls %d times when fleeing and %d when not, and wins %d", flees.Falls[1], stands.Falls[1], flees.Wins[1])
	}
}

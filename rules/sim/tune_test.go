package sim_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sim"
)

// tuningOf has veterans on side 0 fight those of side 1.
func tuningOf(setup match.Setup, difficulty sim.Difficulty) sim.Tuning {
	tuning := sim.Tuning{Run: sim.Run{Setup: setup, Styles: bySide(setup, npc.Veteran, npc.Veteran)}, Difficulty: difficulty}
	tuning.Run.Mind = sharedMind
	for seat, fighter := range setup.Fighters {
		if fighter.Side == 1 {
			tuning.Foes = tuning.Foes.With(rules.Seat(seat))
		}
	}
	return tuning
}

func tune(t testing.TB, tuning sim.Tuning) sim.Tuned {
	t.Helper()
	tuned, err := tuning.Tune(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return tuned
}

// checkTuning tunes a setup, and has a mind play the result with another seed.
func checkTuning(t *testing.T, setup match.Setup, difficulty sim.Difficulty, matches int, mind *npc.Mind) sim.Report {
	t.Helper()
	tuning := tuningOf(setup, difficulty)
	tuned := tune(t, tuning)
	report := play(t, sim.Run{Setup: tuned.Setup, Styles: tuning.Run.Styles, Matches: matches, Seed: 77, Mind: mind})
	wins := float64(report.Wins[0]) / float64(matches)
	t.Logf("%d against %d, %s: %+.0f points", len(setup.Fighters)-tuning.Foes.Len(), tuning.Foes.Len(), difficulty, 100*(wins-difficulty.Chance()))
	if !tuned.Reached || math.Abs(wins-difficulty.Chance()) > 0.10 {
		t.Errorf("%s: the party wins %.2f with %+v", difficulty, wins, tuned)
	}
	for seat, fighter := range tuned.Setup.Fighters {
		if !tuning.Foes.Has(rules.Seat(seat)) && fighter != setup.Fighters[seat] {
			t.Errorf("seat %d of the party was changed: %+v", seat, fighter)
		}
	}
	return report
}

func TestTuningReachesEveryDifficulty(t *testing.T) {
	if !*proofs {
		t.Skip("tunes 44 fights; run with -proofs")
	}
	setups := []match.Setup{defaultSetup(rules.Swords)}
	for party := 1; party <= 5; party++ {
		setups = append(setups, groupSetup(party, 1), groupSetup(party, party+2))
	}
	difficulties := sim.Difficulties()
	for i, setup := range setups {
		for j, difficulty := range difficulties {
			// Real fights have the thorough mind. It is slow, so it plays each setup at one difficulty, in rotation.
			if j == i%len(difficulties) {
				checkTuning(t, setup, difficulty, 400, sharedMind)
			} else {
				checkTuning(t, setup, difficulty, 600, sharedMind.Hasty())
			}
		}
	}
}

func TestTuningAFewFights(t *testing.T) {
	checkTuning(t, groupSetup(1, 1), sim.Fair, 300, testMind())

	monster := groupSetup(3, 1)
	monster.Fighters[3].Sheet.Health, monster.Fighters[3].Sheet.Wounds = 135, 5
	if report := checkTuning(t, monster, sim.Hard, 300, testMind()); report.Rounds.Median > 15 {
		t.Errorf("the monster takes %d rounds to fell", report.Rounds.Median)
	}
	if health := monster.Fighters[3].Sheet.Health; health != 135 {
		t.Errorf("the caller's setup was changed: health %d", health)
	}
}

func TestTuningIsTheSameOnAnyNumberOfCores(t *testing.T) {
	tuning := tuningOf(groupSetup(2, 1), sim.Hard)
	tuning.Run.Workers = 1
	alone := tune(t, tuning)
	tuning.Run.Workers = 4
	if diff := cmp.Diff(alone, tune(t, tuning)); diff != "" {
		t.Error(diff)
	}
}

func TestTuningSaysWhenADifficultyIsOutOfReach(t *testing.T) {
	// One fighter cannot fell two in one round with a weapon that does no damage.
	setup := groupSetup(1, 2)
	setup.Options.MaxRounds, setup.Fighters[0].Sheet.Weapon = 1, pressure.Weapon{}
	if tuned := tune(t, tuningOf(setup, sim.Fair)); tuned.Reached || tuned.Wins != 0 || tuned.Setup.Check() != nil {
		t.Errorf("got %+v", tuned)
	}
}

func TestAFightThatMostlyRunsOutOfRoundsIsNotDeadly(t *testing.T) {
	setup := groupSetup(3, 1)
	setup.Options.MaxRounds = 10
	if tuned := tune(t, tuningOf(setup, sim.Deadly)); tuned.Reached || tuned.Draws < 0.5 {
		t.Errorf("the party wins %.2f and draws %.2f, and Reached is %t", tuned.Wins, tuned.Draws, tuned.Reached)
	}
}

func TestTheChanceOfADifficultyOutOfReachIsMeasuredInFull(t *testing.T) {
	setup := groupSetup(2, 3)
	setup.Options.MaxRounds = 4
	tuning := tuningOf(setup, sim.Fair)
	tuned := tune(t, tuning)
	report := play(t, sim.Run{Setup: tuned.Setup, Styles: tuning.Run.Styles, Matches: 2000, Seed: 77, Mind: sharedMind.Hasty()})
	if wins := float64(report.Wins[0]) / 2000; tuned.Reached || math.Abs(wins-tuned.Wins) > 0.05 {
		t.Errorf("it says %.2f and Reached %t, and the party wins %.2f", tuned.Wins, tuned.Reached, wins)
	}
}

func TestATunedLeaderStaysTheToughest(t *testing.T) {
	setup := groupSetup(3, 3)
	setup.Fighters[3].Sheet.Health = 256
	foes := tune(t, tuningOf(setup, sim.Hard)).Setup.Fighters[3:]
	if leader := foes[0].Sheet.Health; leader > 20 || leader < 3*max(foes[1].Sheet.Health, foes[2].Sheet.Health) {
		t.Errorf("the foes are %+v", foes)
	}
}

func TestATunedFoeDoesNotFleeFromTheStart(t *testing.T) {
	tuning := tuningOf(groupSetup(1, 3), sim.Easy)
	tuning.Run.FleesAt = [rules.MaxSeats]int{0, 2, 2, 2}
	for _, foe := range tune(t, tuning).Setup.Fighters[1:] {
		if foe.Sheet.Health != 3 {
			t.Errorf("a foe who flees at 2 has health %d, want 3", foe.Sheet.Health)
		}
	}
}

func TestBadTunings(t *testing.T) {
	for want, spoil := range map[string]func(*sim.Tuning){
		"difficulty must be one of easy": func(t *sim.Tuning) { t.Difficulty = "brutal" },
		"nobody is on the party's side":  func(t *sim.Tuning) { t.Party = 7 },
		"fighters of another side":       func(t *sim.Tuning) { t.Foes = rules.SeatsOf(0, 1) },
		"takes 2 styles":                 func(t *sim.Tuning) { t.Run.Styles = t.Run.Styles[:1] },
	} {
		tuning := tuningOf(groupSetup(1, 1), sim.Fair)
		spoil(&tuning)
		if _, err := tuning.Tune(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// BenchmarkFiveAgainstSeven shows what a tuning costs in matches of the same fight.
func BenchmarkFiveAgainstSeven(b *testing.B) {
	tuning := tuningOf(groupSetup(5, 7), sim.Fair)
	tuning.Run.Workers, tuning.Run.Matches, tuning.Run.Mind = 1, 1000, npc.NewMind().Hasty()
	b.Run("1000 matches", func(b *testing.B) {
		for b.Loop() {
			play(b, tuning.Run)
		}
	})
	b.Run("tune", func(b *testing.B) {
		for b.Loop() {
			tune(b, tuning)
		}
	})
}

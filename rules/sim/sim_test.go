package sim_test

import (
	"flag"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sim"
	"duelbot/rules/swords"
)

var proofs = flag.Bool("proofs", false, "also run the long proofs")

func defaultSetup(name rules.Name) match.Setup {
	return match.Setup{Rules: name, Options: match.DefaultOptions(), Fighters: []match.Fighter{
		{Side: 0, Sheet: match.DefaultSheet()}, {Side: 1, Sheet: match.DefaultSheet()},
	}}
}

func play(t testing.TB, run sim.Run) sim.Report {
	t.Helper()
	report, err := run.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// sharedMind spares each test the solving that an earlier one has done.
var sharedMind = npc.NewMind()

// quickOrFull returns the second value under -proofs, and otherwise the first.
func quickOrFull[T any](quick, full T) T {
	if *proofs {
		return full
	}
	return quick
}

// testMind solves games in full under -proofs, and otherwise roughly, which is many times faster.
func testMind() *npc.Mind { return quickOrFull(sharedMind.Hasty(), sharedMind) }

var oneButtonPlans = map[rules.Name][]npc.Style{
	rules.Pressure: {"always:light", "always:heavy", "always:defend", "always:counter", "always:evade", "always:protect"},
	rules.Swords:   {"always:rock", "always:paper", "always:scissors"},
}

func TestStrengthOfTheStyles(t *testing.T) {
	pressureRun := sim.Run{Setup: defaultSetup(rules.Pressure), Matches: quickOrFull(300, 4000)}
	swordsRun := sim.Run{Setup: defaultSetup(rules.Swords), Matches: quickOrFull(50, 300)}
	// The time goes into solving exchanges of swords, and fewer tokens leave fewer to solve.
	for seat := range swordsRun.Setup.Fighters {
		swordsRun.Setup.Fighters[seat].Sheet.Tokens = quickOrFull(21, swords.DefaultTokens)
	}
	score := func(run sim.Run, first, second npc.Style) float64 {
		run.Styles, run.Seed, run.Mind = []npc.Style{first, second}, 1, testMind()
		got := play(t, run).Score(0)
		t.Logf("%s: %s scores %.3f against %s", run.Setup.Rules, first, got, second)
		return got
	}
	if score(pressureRun, npc.Master, npc.Novice) < 0.78 {
		t.Error("master should score at least 0.78 against novice in pressure")
	}
	if got := score(pressureRun, npc.Veteran, npc.Novice); got < 0.58 || got > 0.68 {
		t.Error("veteran should score 0.58 to 0.68 against novice")
	}
	if score(swordsRun, npc.Master, npc.Novice) < 0.58 {
		t.Error("master should score at least 0.58 against novice in swords")
	}
	for _, run := range []sim.Run{pressureRun, swordsRun} {
		for _, plan := range oneButtonPlans[run.Setup.Rules] {
			if score(run, plan, npc.Veteran) > 0.40 {
				t.Errorf("%s should score at most 0.40 against veteran", plan)
			}
		}
	}
	hunts := func(run sim.Run, prey npc.Style) {
		if score(run, npc.Hunter, prey) <= score(run, npc.Master, prey) {
			t.Errorf("%s: hunter should do better than master against %s", run.Setup.Rules, prey)
		}
	}
	hunts(pressureRun, "always:heavy")
	hunts(pressureRun, npc.Brute)
	hunts(swordsRun, "always:rock")
	hunts(swordsRun, npc.Brute)
}

func TestSameSeedSameReportOnAnyNumberOfCores(t *testing.T) {
	run := sim.Run{Setup: defaultSetup(rules.Pressure), Styles: []npc.Style{npc.Veteran, npc.Hunter}, Matches: 300, Seed: 7, Workers: 1, Mind: sharedMind.Hasty()}
	alone := play(t, run)
	run.Workers = 5
	if diff := cmp.Diff(alone, play(t, run)); diff != "" {
		t.Error(diff)
	}
	if run.Seed++; cmp.Equal(alone.Seats, play(t, run).Seats) {
		t.Error("another seed played the same matches")
	}
}

// The solver models a round; the simulation plays the real one, reads included.
func TestExactOddsAgreeWithPlay(t *testing.T) {
	for name, change := range map[string]func(*match.Setup){
		"reads and daze": func(s *match.Setup) {
			s.Fighters[0].Sheet.Reflexes, s.Fighters[1].Sheet.Reflexes = 4, 2
			s.Fighters[1].Sheet.Weapon = pressure.WeaponNamed("spear")
		},
		"ambush with sums": func(s *match.Setup) {
			s.Options.Damage, s.Fighters[0].Sheet.Surprised, s.Fighters[0].Sheet.Health = pressure.Sum, true, 7
		},
		"wounded, to half health": func(s *match.Setup) {
			s.Options.Until, s.Fighters[0].Sheet.Health, s.Fighters[0].Sheet.Wounds = pressure.UntilBloodied, 9, 1
		},
		"first blood under pressure": func(s *match.Setup) {
			s.Options.Until, s.Options.OpeningPressure, s.Fighters[0].Sheet.Composure = pressure.UntilFirstBlood, 3, 4
			s.Fighters[0].Sheet.Health, s.Fighters[1].Sheet.Weapon = 9, pressure.WeaponNamed("flail")
		},
		"poison against drain and armour": func(s *match.Setup) {
			s.Options.MaxRounds, s.Fighters[0].Sheet.Weapon = 15, pressure.WeaponNamed("poisoned blade")
			s.Fighters[1].Sheet.Weapon = pressure.WeaponNamed("life drain")
			s.Fighters[1].Sheet.Skill = pressure.Skill{On: pressure.Defend, Effect: pressure.Armour}
		},
		"stun and focus against disarm and riposte": func(s *match.Setup) {
			s.Options.MaxRounds, s.Fighters[0].Sheet.Weapon = 15, pressure.WeaponNamed("stun baton")
			s.Fighters[0].Sheet.Skill = pressure.Skill{On: pressure.Defend, Effect: pressure.Focus}
			s.Fighters[1].Sheet.Weapon = pressure.WeaponNamed("whip")
			s.Fighters[1].Sheet.Skill = pressure.Skill{On: pressure.Evade, Effect: pressure.Riposte}
		},
		"a wounded drainer": func(s *match.Setup) {
			s.Options.MaxRounds, s.Fighters[0].Sheet.Composure, s.Fighters[1].Sheet.Composure = 10, 2, 2
			drainer := &s.Fighters[0].Sheet
			drainer.Health, drainer.Wounds, drainer.Weapon.Effects[pressure.Defend] = 10, 8, pressure.Drain
			drainer.Skill = pressure.Skill{On: pressure.Defend, Effect: pressure.Drain}
		},
		"short and tense": func(s *match.Setup) {
			s.Options.MaxRounds, s.Options.TiesAddPressure, s.Fighters[1].Sheet.Composure = 6, true, 1
			s.Fighters[0].Side, s.Fighters[1].Side = 1, 0
		},
	} {
		setup := defaultSetup(rules.Pressure)
		change(&setup)
		matches, tolerance := 6000, 0.02
		if !*proofs {
			matches, tolerance = 600, 0.06
			shrink(&setup)
		}
		odds, err := sim.Question{Setup: setup}.Odds(t.Context())
		if err != nil || !odds.Exact {
			t.Fatalf("%s: %+v, %v", name, odds, err)
		}
		report := play(t, sim.Run{Setup: setup, Styles: []npc.Style{npc.Master, npc.Master}, Matches: matches, Seed: 3})
		if got := report.Score(0); math.Abs(got-odds.Score) > tolerance {
			t.Errorf("%s: masters score %.3f, the solver says %.3f", name, got, odds.Score)
		}
	}
}

// shrink makes a duel quick to solve and to play.
func shrink(setup *match.Setup) {
	setup.Options.MaxRounds = min(setup.Options.MaxRounds, 6)
	for seat := range setup.Fighters {
		sheet := &setup.Fighters[seat].Sheet
		sheet.Composure = min(sheet.Composure, 2)
	}
}

func TestSimulatedOddsSaySo(t *testing.T) {
	setup := defaultSetup(rules.Pressure)
	setup.Fighters = append(setup.Fighters, setup.Fighters[0])
	odds, err := sim.Question{Setup: setup, Matches: 400}.Odds(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if odds.Exact || math.Abs(odds.Margin-0.049) > 0.001 || odds.Score < 0.8 || len(odds.Opening) != 3 {
		t.Errorf("two against one: %+v", odds)
	}
}

func TestBadRuns(t *testing.T) {
	for want, run := range map[string]sim.Run{
		"takes 2 styles":      {Styles: []npc.Style{npc.Novice}, Matches: 1},
		`not "wizard"`:        {Styles: []npc.Style{npc.Novice, "wizard"}, Matches: 1},
		`not "always:rock"`:   {Styles: []npc.Style{npc.Novice, "always:rock"}, Matches: 1},
		"from 1 to 100000000": {Styles: []npc.Style{npc.Novice, npc.Novice}, Matches: 1e12},
	} {
		run.Setup = defaultSetup(rules.Pressure)
		if _, err := run.Play(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func BenchmarkNovices(b *testing.B) {
	for workers := 1; workers <= runtime.GOMAXPROCS(0); workers *= 2 {
		b.Run(fmt.Sprint(workers, " workers"), func(b *testing.B) {
			b.ReportAllocs()
			play(b, sim.Run{Setup: defaultSetup(rules.Pressure), Styles: []npc.Style{npc.Novice, npc.Novice}, Matches: b.N, Workers: workers})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "matches/s")
		})
	}
}

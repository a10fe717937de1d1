package npc

import (
	"maps"
	"math/rand/v2"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

func setupOf(name rules.Name, fighters int, change func(*match.Setup)) match.Setup {
	setup := match.Setup{Rules: name, Options: match.DefaultOptions()}
	for seat := range fighters {
		setup.Fighters = append(setup.Fighters, match.Fighter{Side: rules.Side(seat % 3), Sheet: match.DefaultSheet()})
	}
	change(&setup)
	return setup
}

func after(t *testing.T, setup match.Setup, entries ...match.Entry) match.Match {
	t.Helper()
	turns, err := match.Record{Setup: setup, Moves: entries}.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return turns[len(turns)-1].After
}

func TestAChoiceDoesNotDependOnTheOpponentsSecrets(t *testing.T) {
	by := func(seat rules.Seat, verb rules.Verb) match.Entry {
		return match.Entry{Seat: seat, Move: rules.Untargeted(verb)}
	}
	duel, blades := setupOf(rules.Pressure, 2, func(*match.Setup) {}), setupOf(rules.Swords, 2, func(*match.Setup) {})
	own := by(1, "blind rock paper")
	mind := NewMind()
	for _, pair := range [][2]match.Match{
		{after(t, duel, by(0, "light")), after(t, duel, by(0, "counter"))},
		{after(t, blades, own, by(0, "blind rock paper"), by(0, "bid rock rock")), after(t, blades, own, by(0, "blind scissors rock"), by(0, "fold"))},
	} {
		for _, style := range Styles() {
			for seed := range uint64(50) {
				var moves [2]rules.Move
				for i, m := range pair {
					var err error
					if moves[i], err = mind.Choose(t.Context(), m.Sight(1), Player{Style: style}, rand.New(rand.NewPCG(seed, 0))); err != nil {
						t.Fatal(err)
					}
				}
				if moves[0] != moves[1] {
					t.Fatalf("%s chooses %v or %v, by its opponent's secret", style, moves[0], moves[1])
				}
			}
		}
	}
}

var hardSetups = map[string]match.Setup{
	"largest duel": setupOf(rules.Pressure, 2, func(s *match.Setup) {
		s.Options.MaxRounds, s.Options.Damage = 500, pressure.Sum
		for seat := range s.Fighters {
			sheet := &s.Fighters[seat].Sheet
			sheet.Health, sheet.Composure, sheet.Reflexes, sheet.Agility = 999-seat, 10, 5, 5
			sheet.Weapon.Effects = pressure.Effects{pressure.Light: pressure.Brutal, pressure.Heavy: pressure.Daze}
		}
	}),
	"lopsided": setupOf(rules.Pressure, 2, func(s *match.Setup) { s.Fighters[0].Sheet.Health, s.Fighters[1].Sheet.Health = 1, 300 }),
	"twelve, all different": setupOf(rules.Pressure, 12, func(s *match.Setup) {
		for seat := range s.Fighters {
			f := &s.Fighters[seat]
			f.Sheet.Weapon, f.Sheet.Composure, f.Sheet.Reflexes = pressure.StockWeapons()[seat%7], 1+seat%3, seat%4
			f.Sheet.Surprised, f.Veiled = seat == 5, seat%3 == 1
		}
	}),
	"open bids": setupOf(rules.Swords, 2, func(s *match.Setup) {
		s.Options.Bidding, s.Options.BlindPays, s.Options.MaxRounds, s.Fighters[0].Sheet.Tokens = swords.Alternating, false, 3, 999
	}),
}

func TestEveryStylePlaysEverySetup(t *testing.T) {
	if testing.Short() {
		t.Skip("solves large games")
	}
	for name, setup := range hardSetups {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mind, random := NewMind(), rand.New(rand.NewPCG(1, 1))
			for _, style := range Styles() {
				for m := after(t, setup); !m.Progress().Over && m.Progress().Rounds < 30; {
					seat := m.Waiting().First()
					move, err := mind.Choose(t.Context(), m.Sight(seat), Player{Style: style, FleesAt: int(seat) % 2}, random)
					if err != nil {
						t.Fatal(err)
					}
					turn, err := m.Apply(match.Entry{Seat: seat, Move: move}, rules.RandomDice{Rand: random})
					if err != nil {
						t.Fatalf("%s plays %v: %v", style, move, err)
					}
					m = turn.After
				}
			}
		})
	}
}

// BenchmarkFirstMove is a master's slowest move: the one with nothing solved yet.
func BenchmarkFirstMove(b *testing.B) {
	setups := maps.Clone(hardSetups)
	setups["default pressure"], setups["default swords"] = setupOf(rules.Pressure, 2, func(*match.Setup) {}), setupOf(rules.Swords, 2, func(*match.Setup) {})
	for name, setup := range setups {
		state, err := setup.State()
		if err != nil {
			b.Fatal(err)
		}
		if blind := swords.Blind(swords.Rock, swords.Paper); setup.Rules == rules.Swords {
			state, _ = state.Resolve(&rules.Choices{blind, blind}, nil)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := NewMind().Choose(b.Context(), rules.SightOf(state, 0), Player{Style: Master}, rules.Unpredictable()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

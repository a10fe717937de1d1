package npc

import (
	"flag"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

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

func after(t *testing.T, record match.Record) match.Match {
	t.Helper()
	turns, err := record.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return turns[len(turns)-1].After
}

// npcSeat is the seat from which the records of secretPairs keep their secret.
const npcSeat = 1

// secretPairs returns pairs of records that differ only in what npcSeat may not know.
//
// A choice that is still sealed would not do as the secret. The match keeps it apart from
// the state, and a sight is of the state alone, so both sights would be of the same state.
func secretPairs() map[string][2]match.Record {
	by := func(seat rules.Seat, verb rules.Verb, target rules.Seat) match.Entry {
		return match.Entry{Seat: seat, Move: rules.Move{Verb: verb, Target: target}}
	}
	// Only the NPC rolls a 6. It reads seat 0, and so not seat 2.
	unread := func(action rules.Verb, target rules.Seat) match.Record {
		return match.Record{
			Setup: setupOf(rules.Pressure, 3, func(*match.Setup) {}),
			Moves: []match.Entry{by(0, "light", npcSeat), by(npcSeat, "defend", 0), by(2, action, target)},
			Dice:  []rules.Die{1, 6, 1},
		}
	}
	veiled := func(health int, weapon string, moves ...match.Entry) match.Record {
		setup := setupOf(rules.Pressure, 2, func(s *match.Setup) {
			foe := &s.Fighters[0]
			foe.Veiled, foe.Sheet.Health, foe.Sheet.Weapon = true, health, pressure.WeaponNamed(weapon)
		})
		return match.Record{Setup: setup, Moves: moves}
	}
	setHealth := func(health int) match.Entry {
		return match.Entry{GM: match.Set, Seat: 0, Stat: rules.HealthStat, Value: health}
	}
	blindAndBid := func(blind, bid rules.Verb) match.Record {
		return match.Record{
			Setup: setupOf(rules.Swords, 2, func(*match.Setup) {}),
			Moves: []match.Entry{
				by(npcSeat, "blind rock paper", rules.NoSeat), by(0, blind, rules.NoSeat), by(0, bid, rules.NoSeat),
			},
		}
	}
	veiledInAGroup := func(health, faces int) match.Record {
		return match.Record{Setup: setupOf(rules.Pressure, 6, func(s *match.Setup) {
			foe := &s.Fighters[0]
			s.Options.Melee, foe.Veiled, foe.Sheet.Health, foe.Sheet.Faces = pressure.Flank, true, health, faces
		})}
	}
	return map[string][2]match.Record{
		"a veiled boss":               {veiledInAGroup(1, 0), veiledInAGroup(12, 3)},
		"an action that was not read": {unread("heavy", npcSeat), unread("counter", 0)},
		"a veiled sheet":              {veiled(2, "dagger"), veiled(6, "maul")},
		// The table sees both as badly hurt.
		"veiled health": {veiled(8, "sword", setHealth(1)), veiled(8, "sword", setHealth(4))},
		"a blind":       {blindAndBid("blind rock paper", "bid rock rock"), blindAndBid("blind scissors rock", "fold")},
	}
}

func TestAChoiceDoesNotDependOnTheOpponentsSecrets(t *testing.T) {
	for secret, records := range secretPairs() {
		t.Run(secret, func(t *testing.T) {
			first, second := after(t, records[0]), after(t, records[1])
			if !first.Waiting().Has(npcSeat) {
				t.Fatal("the NPC is not asked to choose")
			}
			everyone := rules.Audience{Seats: first.Lineup().InFight(), GM: true}
			if cmp.Equal(first.View(everyone).Table, second.View(everyone).Table) {
				t.Fatal("the two states are the same, so there is no secret to keep")
			}
			// The choices alone would miss a secret that the NPC is handed and has no use for yet.
			if diff := cmp.Diff(first.Sight(npcSeat).View(), second.Sight(npcSeat).View()); diff != "" {
				t.Errorf("the NPC sees the secret:\n%s", diff)
			}
			choose := func(m match.Match, style Style, seed uint64) rules.Move {
				move, err := sharedMind.Choose(t.Context(), m.Sight(npcSeat), Player{Style: style}, rand.New(rand.NewPCG(seed, 0)))
				if err != nil {
					t.Fatal(err)
				}
				return move
			}
			for _, style := range Styles() {
				for seed := range uint64(50) {
					if a, b := choose(first, style, seed), choose(second, style, seed); a != b {
						t.Fatalf("%s chooses %v or %v, by its opponent's secret", style, a, b)
					}
				}
			}
		})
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
	"a flanked boss": setupOf(rules.Pressure, 8, func(s *match.Setup) {
		s.Options.Melee, s.Options.Until, s.Options.OpeningPressure = pressure.Flank, pressure.UntilBloodied, 9
		boss := &s.Fighters[0]
		boss.Veiled, boss.Sheet.Health, boss.Sheet.Wounds, boss.Sheet.Faces, boss.Sheet.Vital = true, 30, 9, 6, true
	}),
	"open bids": setupOf(rules.Swords, 2, func(s *match.Setup) {
		s.Options.Bidding, s.Options.BlindPays, s.Options.MaxRounds, s.Fighters[0].Sheet.Tokens = swords.Alternating, false, 3, 999
	}),
}

var proofs = flag.Bool("proofs", false, "also run the long proofs")

func TestEveryStylePlaysEverySetup(t *testing.T) {
	for name, setup := range hardSetups {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mind, random := NewMind(), rand.New(rand.NewPCG(1, 1))
			if !*proofs {
				mind = mind.Hasty() // It plays by the same code, on games that are cut down further.
			}
			for _, style := range Styles() {
				for m := after(t, match.Record{Setup: setup}); !m.Progress().Over && m.Progress().Rounds < 30; {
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

func TestALargeGoalIsCutDownWithoutBeingLostAtTheHorizon(t *testing.T) {
	options, sheet := pressure.DefaultOptions(), pressure.DefaultSheet()
	options.Goal, sheet.Health = pressure.Goal{Kind: pressure.HoldGoal, Side: 1, Boxes: 99}, 10
	state := pressure.New(options, []pressure.Entrant{{Side: 0, Sheet: sheet}, {Side: 1, Sheet: sheet}})
	pair, position := pairOf(state.View(rules.Audience{}).(pressure.View), 1, 0, thorough)
	if goal := pair.Options.Goal; goal.Side != 0 || goal.Boxes != maxBoxesSolved || position.BoxesLeft != maxBoxesSolved {
		t.Errorf("the goal is %+v, with %d boxes left", goal, position.BoxesLeft)
	}
	if pair.Options.MaxRounds == options.MaxRounds || !pair.HasMoreRounds {
		t.Errorf("it looks %d rounds ahead, and knows of more: %t", pair.Options.MaxRounds, pair.HasMoreRounds)
	}
}

package npc

import (
	"math/rand/v2"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// streetFight has the NPC in seat 0 and its ally in seat 1, against seats 2 to 4.
func streetFight(change func(fighters []match.Fighter), moves ...match.Entry) match.Record {
	setup := setupOf(rules.Pressure, 5, func(s *match.Setup) {
		s.Options.Melee = pressure.Flank
		for seat := range s.Fighters {
			s.Fighters[seat].Side, s.Fighters[seat].Sheet.Reflexes = rules.Side(min(seat/2, 1)), 0
		}
		change(s.Fighters)
	})
	return match.Record{Setup: setup, Moves: moves}
}

// sharedMind spares each test the solving that an earlier one has done.
var sharedMind = NewMind()

// shareOf returns how often a style, in seat 0, makes a move that fits.
func shareOf(t *testing.T, record match.Record, style Style, fits func(rules.Move) bool) float64 {
	t.Helper()
	const draws = 1000
	sight, random, count := after(t, record).Sight(0), rand.New(rand.NewPCG(1, 1)), 0
	for range draws {
		move, err := sharedMind.Choose(t.Context(), sight, Player{Style: style}, random)
		if err != nil {
			t.Fatal(err)
		}
		if fits(move) {
			count++
		}
	}
	return float64(count) / draws
}

func TestEachStyleHasItsMannerInAGroup(t *testing.T) {
	plays := func(verb rules.Verb) func(rules.Move) bool {
		return func(move rules.Move) bool { return move.Verb == verb }
	}
	aimsAt := func(seat rules.Seat) func(rules.Move) bool {
		return func(move rules.Move) bool { return move.Target == seat }
	}
	wounded := func(seat rules.Seat) match.Record {
		return streetFight(func(fighters []match.Fighter) { fighters[seat].Sheet.Wounds = 3 })
	}
	halfWounded := streetFight(func(fighters []match.Fighter) { fighters[1].Sheet.Wounds = 2 })
	by := func(seat, target rules.Seat) match.Entry {
		return match.Entry{Seat: seat, Move: rules.Move{Verb: "defend", Target: target}}
	}
	watchedBySeat4 := streetFight(func([]match.Fighter) {}, by(0, 2), by(1, 2), by(2, 1), by(3, 1), by(4, 0))

	for name, c := range map[string]struct {
		style  Style
		record match.Record
		fits   func(rules.Move) bool
	}{
		"a guardian covers a hurt ally":        {Guardian, halfWounded, plays("protect")},
		"a hunter runs down the weakest":       {Hunter, wounded(3), aimsAt(3)},
		"a hurt trickster slips away":          {Trickster, wounded(0), plays("evade")},
		"a brute swings":                       {Brute, wounded(1), plays("heavy")},
		"a brute turns on whoever came for it": {Brute, watchedBySeat4, aimsAt(4)},
	} {
		got, usual := shareOf(t, c.record, c.style, c.fits), shareOf(t, c.record, Master, c.fits)
		if got < 0.5 || got < usual+0.15 {
			t.Errorf("%s %.2f of the time, and a master %.2f", name, got, usual)
		}
	}
}

func TestABossAnswersTheHabitsOfItsAttackers(t *testing.T) {
	setup := setupOf(rules.Pressure, 4, func(s *match.Setup) {
		s.Options.Melee = pressure.Flank
		for seat := range s.Fighters {
			s.Fighters[seat].Side, s.Fighters[seat].Sheet.Reflexes = rules.Side(min(seat, 1)), 0
		}
		s.Fighters[0].Sheet.Health, s.Fighters[0].Sheet.Faces = 40, 3
	})
	for habit, answer := range map[rules.Verb]rules.Verb{"heavy": "counter", "counter": "light", "defend": "heavy"} {
		record := match.Record{Setup: setup}
		for range 3 {
			record.Moves = append(record.Moves, match.Entry{Seat: 0, Move: rules.Move{Verb: "defend", Target: 1}})
			for seat := rules.Seat(1); seat <= 3; seat++ {
				record.Moves = append(record.Moves, match.Entry{Seat: seat, Move: rules.Move{Verb: habit, Target: 0}})
			}
		}
		for _, style := range []Style{Master, Veteran} {
			if share := shareOf(t, record, style, func(move rules.Move) bool { return move.Verb == answer }); share < 0.85 {
				t.Errorf("a %s answers %s with %s %.2f of the time", style, habit, answer, share)
			}
		}
	}
}

func TestAVitalFighterDrawsAttacksAndProtection(t *testing.T) {
	const ally, foe = 1, 3
	for _, seat := range []rules.Seat{ally, foe} {
		aimsAtThem := func(move rules.Move) bool { return move.Target == seat }
		share := func(vital bool) float64 {
			fight := streetFight(func(f []match.Fighter) { f[seat].Sheet.Vital, f[seat].Veiled = vital, true })
			return shareOf(t, fight, Master, aimsAtThem)
		}
		if plain, vital := share(false), share(true); vital < 1.3*plain {
			t.Errorf("seat %d is aimed at in %.2f of moves, and if vital in %.2f", seat, plain, vital)
		}
	}
}

func TestNPCsUseAndFearEffects(t *testing.T) {
	heavy := func(move rules.Move) bool { return move.Verb == "heavy" }
	fights := map[string]func(func([]match.Fighter)) match.Record{
		"in a group": func(change func([]match.Fighter)) match.Record { return streetFight(change) },
		"one on one": func(change func([]match.Fighter)) match.Record {
			return match.Record{Setup: setupOf(rules.Pressure, 2, func(s *match.Setup) { change(s.Fighters) })}
		},
	}
	for name, fight := range fights {
		// facing gives every foe a stunning Counter, which punishes a Heavy.
		facing := func(veiled bool, effect pressure.Effect) float64 {
			return shareOf(t, fight(func(fighters []match.Fighter) {
				for i := range fighters {
					if fighters[i].Side != fighters[0].Side {
						fighters[i].Veiled, fighters[i].Sheet.Weapon.Effects[pressure.Counter] = veiled, effect
					}
				}
			}), Master, heavy)
		}
		if plain, feared := facing(false, ""), facing(false, pressure.Stun); feared >= plain {
			t.Errorf("%s, Heavy is played %.2f of the time, and into a stun %.2f", name, plain, feared)
		}
		if plain, unseen := facing(true, ""), facing(true, pressure.Stun); unseen != plain {
			t.Errorf("%s, a veiled foe's unseen stun moves Heavy from %.2f to %.2f", name, plain, unseen)
		}
	}
	plain := shareOf(t, streetFight(func([]match.Fighter) {}), Master, heavy)
	armed := shareOf(t, streetFight(func(f []match.Fighter) { f[0].Sheet.Weapon.Effects[pressure.Heavy] = pressure.Stun }), Master, heavy)
	if armed < 1.2*plain {
		t.Errorf("in a group, Heavy is played %.2f of the time, and if it stuns %.2f", plain, armed)
	}
}

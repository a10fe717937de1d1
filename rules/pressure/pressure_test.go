package pressure_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"duelbot/rules"
	"duelbot/rules/internal/rulestest"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

func TestConformance(t *testing.T) {
	rulestest.Suite{
		Setup: func(t *rapid.T) match.Setup {
			setup := match.Setup{Rules: rules.Pressure, Options: match.DefaultOptions()}
			setup.Options.MaxRounds = rapid.IntRange(1, 8).Draw(t, "max_rounds")
			setup.Options.Damage = rapid.SampledFrom(pressure.Damages()).Draw(t, "damage")
			setup.Options.TiesAddPressure = rapid.Bool().Draw(t, "ties_add_pressure")
			setup.Options.Melee = rapid.SampledFrom([]pressure.Melee{pressure.Flank, pressure.Open}).Draw(t, "melee")
			setup.Options.OpeningPressure = rapid.IntRange(0, 3).Draw(t, "opening_pressure")
			setup.Options.Until = pressure.Until(rapid.IntRange(0, 2).Draw(t, "until"))
			sides := rapid.IntRange(2, 3).Draw(t, "sides")
			for seat := range rapid.IntRange(2, rules.MaxSeats).Draw(t, "fighters") {
				setup.Fighters = append(setup.Fighters, drawFighter(t, rules.Side(seat%sides)))
			}
			if rapid.Bool().Draw(t, "has a goal") {
				setup.Options.Goal = pressure.Goal{
					Kind:  rapid.SampledFrom(pressure.GoalKinds()).Draw(t, "kind"),
					Side:  rules.Side(rapid.IntRange(0, 1).Draw(t, "side")),
					Boxes: rapid.IntRange(1, 8).Draw(t, "boxes"),
				}
			}
			return setup
		},
		Reinforcement: func(t *rapid.T) match.Fighter {
			return drawFighter(t, rules.Side(rapid.IntRange(0, 3).Draw(t, "side")))
		},
		Settable: func(f match.Fighter) []rules.Range {
			return []rules.Range{{Stat: rules.HealthStat, Max: 8}, {Stat: rules.PressureStat, Max: f.Sheet.Composure}}
		},
		Stunts: stuntEntries(),
		ShowsStunt: func(view rules.View, entry match.Entry) bool {
			return view.(pressure.View).Fighters[entry.Seat].Has(entry.Stunt.Effect) != entry.Stunt.Cure
		},
		HasEscape:      true,
		PhasesPerRound: 2,
		RestartsRound:  true,
		// While readers answer, an action is still hidden from whoever has not read it.
		StaysSecret: func(_ rules.Move, after match.Match, of, from rules.Seat) bool {
			view := after.Sight(from).View().(pressure.View)
			return view.Readers != 0 && (!view.Readers.Has(from) || view.Fighters[from].Act.Target != of)
		},
		ShowsSheet: showsSheet,
	}.Run(t)
}

func stuntEntries() (entries []match.Entry) {
	for _, stunt := range pressure.AllStunts() {
		entries = append(entries, match.Entry{GM: match.Stunt, Stunt: stunt})
	}
	return entries
}

func drawFighter(t *rapid.T, side rules.Side) match.Fighter {
	f := match.Fighter{Side: side, Sheet: match.DefaultSheet(), Veiled: rapid.Bool().Draw(t, "veiled")}
	for _, number := range f.Sheet.Sheet.Numbers() {
		*number.Value = rapid.IntRange(number.Min, min(number.Max, 6)).Draw(t, string(number.Stat))
	}
	f.Sheet.Weapon = rapid.SampledFrom(pressure.StockWeapons()).Draw(t, "weapon")
	if rapid.Bool().Draw(t, "home-made") {
		drawGear(t, &f.Sheet.Sheet)
	}
	f.Sheet.Surprised = rapid.Bool().Draw(t, "surprised")
	f.Sheet.Wounds = rapid.IntRange(0, f.Sheet.Health-1).Draw(t, "wounds")
	f.Sheet.Vital = rapid.IntRange(0, 9).Draw(t, "vital") == 9
	if err := f.Sheet.SetFaces(rapid.IntRange(1, 3).Draw(t, "faces")); err != nil {
		t.Fatal(err)
	}
	return f
}

// drawGear gives a sheet as many effects as it can have, of any kind.
func drawGear(t *rapid.T, sheet *pressure.Sheet) {
	drawEffect := func(action pressure.Action) pressure.Effect {
		suits := func(effect pressure.Effect) bool {
			_, _, err := pressure.ParseEffect(action.String(), string(effect))
			return err == nil
		}
		return rapid.SampledFrom(pressure.AllEffects()).Filter(suits).Draw(t, "effect")
	}
	all := pressure.Actions()
	actions := rapid.Permutation(all[:]).Draw(t, "actions")
	sheet.Weapon.Effects = pressure.Effects{}
	for _, action := range actions[:2] {
		if err := sheet.Weapon.Effects.Add(action.String(), string(drawEffect(action))); err != nil {
			t.Fatal(err)
		}
	}
	// The skill is on an action of the weapon's as often as on another.
	sheet.Skill.On = rapid.SampledFrom(actions[1:3]).Draw(t, "skill")
	sheet.Skill.Effect = drawEffect(sheet.Skill.On)
}

func showsSheet(view rules.View, told []rules.Event, of rules.Seat) bool {
	seen := view.(pressure.View).Fighters[of]
	if seen.Sheet != (pressure.Sheet{}) || seen.Health != 0 {
		return true
	}
	return slices.ContainsFunc(told, func(event rules.Event) bool {
		switch e := event.(type) {
		case rules.StatSet:
			return e.Seat == of && e.Stat == rules.HealthStat && e.Change != rules.Change{}
		case pressure.Hit:
			return e.On == of && e.Health != rules.Change{}
		case pressure.Harmed:
			return e.Seat == of && e.Health != rules.Change{}
		case pressure.Triggered:
			return e.By == of && e.Health != rules.Change{}
		case pressure.Predicted:
			return e.Seat == of && len(e.Dice) > 0
		case pressure.EvadeRolled:
			return e.Seat == of && len(e.Dice) > 0
		}
		return false
	})
}

func TestAVeiledFighterShowsOnlyWords(t *testing.T) {
	villain := pressure.DefaultSheet()
	villain.Health = 5
	state := pressure.New(pressure.DefaultOptions(),
		[]pressure.Entrant{{Side: 0, Sheet: pressure.DefaultSheet()}, {Side: 1, Sheet: villain, Veiled: true}})
	player := rules.Audience{Seats: rules.SeatsOf(0)}
	for _, want := range []pressure.Condition{pressure.Hurt, pressure.BadlyHurt, pressure.Fallen} {
		var events []rules.Event
		state, events = state.Resolve(&rules.Choices{{Verb: "heavy", Target: 1}, {Verb: "defend", Target: 0}}, &rules.Script{})
		seen := state.View(player).(pressure.View).Fighters[1]
		if seen.Condition != want || seen.Health != 0 || seen.Sheet != (pressure.Sheet{}) {
			t.Errorf("the player sees %+v, want %s alone", seen, want)
		}
		if hit := state.Tell(events[3], player).(pressure.Hit); hit.Health != (rules.Change{}) || hit.Condition != want {
			t.Errorf("the player is told %+v", hit)
		}
	}
	if seen := state.View(rules.Audience{GM: true}).(pressure.View).Fighters[1]; seen.Sheet.Health != 5 {
		t.Errorf("the GM sees %+v", seen)
	}
}

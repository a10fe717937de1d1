package solve

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// outcome is one way in which a pair of actions can turn out.
type outcome struct {
	chance         float64
	damage, healed [2]int
	// ticks counts the boxes of a goal that the round ticks.
	ticks int
	// stancePair indexes the two stances that follow.
	stancePair int
}

func (o *outcome) fillsTheBoxes(boxesLeft int) bool {
	return o.ticks > 0 && o.ticks >= boxesLeft
}

// outcomes holds the outcomes of each pair of actions.
type outcomes [actions][actions][]outcome

// A probe's fighters have a health that no blow exhausts, and room above it, so that it shows all damage and healing.
const (
	probeHealth  = 900
	probeMaximum = 999
)

// probe finds the outcomes of a round by playing it through the real rules with
// every roll that matters, so that the solver has no copy of the rules.
func (t *Table) probe(stances [2]Stance) *outcomes {
	entrants := make([]pressure.Entrant, 2)
	for seat, sheet := range t.pair.Sheets {
		sheet.Health, sheet.Reflexes, sheet.Surprised = probeMaximum, 0, stances[seat].Staggered
		marks := stances[seat].Marks
		marks.Focused = false // Like reflexes, it bears only on reads, which a probe leaves out.
		entrants[seat] = pressure.Entrant{Side: rules.Side(seat), Sheet: sheet, Marks: marks}
	}
	options := t.pair.Options
	if options.Goal.IsSet() {
		options.Goal.Boxes = pressure.MaxBoxes // So that every tick shows.
	}
	state := pressure.New(options, entrants)
	for seat, stance := range stances {
		// Both numbers are within their ranges, so these cannot fail.
		state, _, _ = state.Set(rules.Seat(seat), rules.HealthStat, probeHealth)
		state, _, _ = state.Set(rules.Seat(seat), rules.PressureStat, stance.Pressure)
	}
	var all outcomes
	for a, first := range pressure.Actions() {
		for b, second := range pressure.Actions() {
			choices := rules.Choices{{Verb: first.Verb(), Target: 1}, {Verb: second.Verb(), Target: 0}}
			for _, roll := range t.rolls(state, &choices) {
				next, events := state.Resolve(&choices, &rules.Script{Faces: roll.faces})
				all[a][b] = merge(all[a][b], t.outcomeOf(next, events, roll.chance))
			}
		}
	}
	return &all
}

func (t *Table) outcomeOf(next rules.State, events []rules.Event, chance float64) outcome {
	view, _ := next.View(rules.Audience{}).(pressure.View)
	result := outcome{chance: chance, ticks: view.Ticked}
	for _, event := range events {
		if e, is := event.(pressure.Triggered); is && e.Effect.Rule().Heals {
			result.healed[e.By]++
		}
	}
	var stances [2]Stance
	for seat, f := range view.Fighters {
		result.damage[seat] = probeHealth + result.healed[seat] - f.Health
		stances[seat] = stanceOf(&f)
	}
	result.stancePair = t.stancePairOf(stances)
	return result
}

// stancePairOf returns the index of two stances. It takes off the marks that the table has no stance for,
// such as the poison of a third fighter.
func (t *Table) stancePairOf(stances [2]Stance) int {
	for seat := range stances {
		stances[seat].Marks = stances[seat].LimitedTo(t.possibleMarks[seat])
	}
	return t.stancePairIndex[stances]
}

func merge(list []outcome, next outcome) []outcome {
	for i := range list {
		same := list[i]
		same.chance = next.chance
		if same == next {
			list[i].chance += next.chance
			return list
		}
	}
	return append(list, next)
}

// roll stands for all rolls of some dice that come to the same result.
type roll struct {
	chance float64
	faces  []rules.Die
}

// rolls lists the round's distinct rolls. Between two fighters, a round has
// either Evade dice or damage dice: an attack on an evader rolls none.
func (t *Table) rolls(state rules.State, choices *rules.Choices) []roll {
	rolls := []roll{{chance: 1}}
	evading := false
	for seat := range state.Asks().All() {
		if choices[seat].Verb == pressure.Evade.Verb() {
			evading = true
			rolls = combine(rolls, totals(t.pair.Sheets[seat].Agility, []roll{face(1, 5), face(6, 1)}))
		}
	}
	if evading {
		return rolls
	}
	var counter rules.Script
	state.Resolve(choices, &counter)
	if t.pair.Options.Damage == pressure.Sum {
		return totals(counter.Missing, []roll{face(1, 1), face(2, 1), face(3, 1), face(4, 1), face(5, 1), face(6, 1)})
	}
	return totals(counter.Missing, []roll{face(1, 3), face(4, 3)})
}

// face is a die showing a face that stands for so many of the six.
func face(shown rules.Die, sixths float64) roll { return roll{sixths / 6, []rules.Die{shown}} }

// totals returns one roll of count dice for each total that they can show.
func totals(count int, die []roll) []roll {
	rolls := []roll{{chance: 1}}
	for range count {
		var merged []roll
		byTotal := map[int]int{}
		for _, r := range combine(rolls, die) {
			total := 0
			for _, shown := range r.faces {
				total += int(shown)
			}
			if at, seen := byTotal[total]; seen {
				merged[at].chance += r.chance
			} else {
				byTotal[total] = len(merged)
				merged = append(merged, r)
			}
		}
		rolls = merged
	}
	return rolls
}

func combine(first, second []roll) []roll {
	both := make([]roll, 0, len(first)*len(second))
	for _, a := range first {
		for _, b := range second {
			both = append(both, roll{a.chance * b.chance, slices.Concat(a.faces, b.faces)})
		}
	}
	return both
}

package solve

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Stance is all that a round depends on in one fighter, apart from health.
type Stance struct {
	Pressure         int
	Staggered, Dazed bool
	pressure.Marks
}

func stanceOf(f *pressure.FighterView) Stance {
	return Stance{Pressure: f.Pressure, Staggered: f.Status == rules.Staggered, Dazed: f.Dazed, Marks: f.Marks}
}

// stances lists the stances that a round can leave a fighter in.
func (p Pair) stances(seat int) []Stance {
	composure, effects := p.Sheets[seat].Composure, p.effectsThatReach(seat)
	canBeStunned := slices.ContainsFunc(effects, func(rule *pressure.EffectRule) bool { return rule.Stuns })
	canBeDazed := slices.ContainsFunc(effects, func(rule *pressure.EffectRule) bool { return rule.Dazes })

	stances := []Stance{{Pressure: composure, Staggered: true}}
	for points := range composure + 1 {
		stances = append(stances, Stance{Pressure: points})
		if canBeStunned && points < composure {
			stances = append(stances, Stance{Pressure: points, Staggered: true})
		}
	}
	// Each effect that lasts adds copies of the stances so far, with that effect on them.
	if canBeDazed {
		for _, stance := range stances {
			stance.Dazed = true
			stances = append(stances, stance)
		}
	}
	for _, rule := range effects {
		if rule.LeavesMarks() {
			stances = append(stances, marked(stances, rule.Marks.Stages())...)
		}
	}
	return stances
}

// marked returns a copy of each stance for each stage of an effect's marks.
func marked(stances []Stance, stages []pressure.Marks) []Stance {
	var copies []Stance
	for _, stance := range stances {
		for _, marks := range stages {
			stanceCopy := stance
			stanceCopy.Marks = stance.With(marks)
			copies = append(copies, stanceCopy)
		}
	}
	return copies
}

// effectsThatReach lists the effects that can work on a fighter: some of their own, some of their foe's,
// and those that they were given.
func (p Pair) effectsThatReach(seat int) []*pressure.EffectRule {
	var reaching []*pressure.EffectRule
	for _, effect := range pressure.AllEffects() {
		rule, user := effect.Rule(), seat
		if rule.OnFoe {
			user = 1 - seat
		}
		if p.Sheets[user].Has(effect) || p.given[seat].Overlap(rule.Marks) {
			reaching = append(reaching, rule)
		}
	}
	return reaching
}

// possibleMarks returns all the marks that the pair's own effects can leave on a fighter.
func (p Pair) possibleMarks(seat int) pressure.Marks {
	var possible pressure.Marks
	for _, rule := range p.effectsThatReach(seat) {
		possible = possible.With(rule.Marks)
	}
	return possible
}

// Covering returns the pair with room for each fighter's marks, which a GM's stunts may have left.
// Only a poison and armour need any, since a table can play one round from any stance.
func (p Pair) Covering(marked [2]pressure.Marks) Pair {
	for seat := range marked {
		for _, effect := range []pressure.Effect{pressure.Poison, pressure.Armour} {
			if marks := effect.Rule().Marks; marked[seat].Overlap(marks) && !p.possibleMarks(seat).Overlap(marks) {
				p.given[seat] = p.given[seat].With(marks)
			}
		}
	}
	return p
}

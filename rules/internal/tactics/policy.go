// Package tactics chooses actions and targets in a pressure fight of more than two, which is too
// large to solve. Each choice gets a score, a weighted sum of what the fighter can see, and is
// drawn with a chance that grows with its score. Package train learns the weights.
package tactics

import (
	"math"
	"math/rand/v2"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

//go:generate go run ./gen

// Weights says how much each feature speaks for each of Actions.
type Weights [FeatureCount][len(Actions)]float64

// Actions lists what a policy chooses among. Escape is left to those who mean to flee.
var Actions = [...]pressure.Action{
	pressure.Light, pressure.Heavy, pressure.Defend, pressure.Counter, pressure.Evade, pressure.Protect,
}

// protectColumn is the place of Protect in Actions. The actions before it are aimed at a foe.
const protectColumn = len(Actions) - 1

// Policy is a way of fighting in a group, in each role.
type Policy [RoleCount]Plan

// Plan has the weights of one role: for step 1, and for a reader's answer.
type Plan struct {
	Choose, Answer Weights
}

// Learned returns the policy that training has found for a kind of melee. Callers must not change it.
func Learned(melee pressure.Melee) *Policy {
	if melee == pressure.Flank {
		return &flankPolicy
	}
	return &openPolicy
}

// For returns the weights for the step that the situation is in.
func (p *Policy) For(situation *Situation) *Weights {
	plan := &p[situation.Role()]
	if situation.Reading() {
		return &plan.Answer
	}
	return &plan.Choose
}

// Option is one thing that a fighter may do.
type Option struct {
	pressure.Act
	// Column is the action's place in Actions.
	Column int
	Score  float64
	// Chance is set by Draw.
	Chance float64
}

// MaxOptions is room for the options of any situation.
const MaxOptions = (rules.MaxSeats - 1) * protectColumn

// Options appends all that the fighter may do, each with its score.
func (p *Policy) Options(situation *Situation, options []Option) []Option {
	weights := p.For(situation)
	for target := range situation.Targets().All() {
		var scores [len(Actions)]float64
		for feature, value := range situation.Features(target) {
			if value == 0 {
				continue
			}
			for column, weight := range &weights[feature] {
				scores[column] += weight * value
			}
		}
		for column, action := range Actions {
			// Protect is the one action for an ally, and the rest are for foes.
			forAlly, isAlly := action == pressure.Protect, situation.allies.Has(target)
			if forAlly == isAlly {
				act := pressure.Act{Action: action, Target: target}
				options = append(options, Option{Act: act, Column: column, Score: scores[column]})
			}
		}
	}
	return options
}

// Draw gives each option its chance, the softmax of the scores, and returns the place of the one drawn.
func Draw(options []Option, random *rand.Rand) int {
	best, total := math.Inf(-1), 0.0
	for _, option := range options {
		best = max(best, option.Score)
	}
	for i := range options {
		options[i].Chance = math.Exp(options[i].Score - best)
		total += options[i].Chance
	}
	drawn, point := 0, random.Float64()
	for i := range options {
		options[i].Chance /= total
		if point >= 0 {
			drawn = i
		}
		point -= options[i].Chance
	}
	return drawn
}

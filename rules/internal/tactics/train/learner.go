package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// Fight is one fight between sides 0 and 1, and how each is played.
type Fight struct {
	Start rules.State
	Sides [2]Tactic
}

// Tactic is how a side is played: by a policy or, if it has none, with one button.
type Tactic struct {
	Policy *tactics.Policy
	Always pressure.Action
}

// learner plays fights, and works out what each student can learn from its choices in them.
type learner struct {
	students []*student
	// gradients has one for each student.
	gradients []tactics.Policy
	random    *rand.Rand

	// choices and values are of the fight in hand. A value is side 0's chance, at the start of a round.
	choices []choice
	values  []float64
}

// choice is one that a student made.
type choice struct {
	student   int
	situation *tactics.Situation
	round     int
	options   []tactics.Option
	drawn     int
}

// lambda is how much of the next round's luck a choice is credited with, and so on from there.
// Less would trust the rough estimate more, and more would drown the choice in later dice.
const lambda = 0.85

// learnFrom plays a fight, and adds what it teaches to the gradients.
func (l *learner) learnFrom(fight Fight) {
	l.play(fight)
	gains := make([]float64, len(l.values))
	for round := len(gains) - 2; round >= 0; round-- {
		gains[round] = l.values[round+1] - l.values[round] + lambda*gains[round+1]
	}
	for _, c := range l.choices {
		gain := gains[c.round]
		if c.situation.Self().Side != 0 {
			gain = -gain
		}
		l.credit(c, gain, l.gradients[c.student].For(c.situation))
	}
}

// play plays a fight to its end, and returns side 0's score.
func (l *learner) play(fight Fight) float64 {
	l.choices, l.values = l.choices[:0], l.values[:0]
	state := fight.Start
	for !state.Progress().Over {
		if state.Progress().AtRoundStart {
			l.values = append(l.values, estimateValue(state))
		}
		var moves rules.Choices
		for seat := range state.Asks().All() {
			situation := tactics.NewSituation(rules.SightOf(state, seat).View().(pressure.View), seat)
			moves[seat] = situation.Move(l.act(situation, fight.Sides[situation.Self().Side]))
		}
		state, _ = state.Resolve(&moves, rules.RandomDice{Rand: l.random})
	}
	score := firstSidesScore(state.Progress().Winner)
	l.values = append(l.values, score)
	return score
}

func firstSidesScore(winner rules.Side) float64 {
	switch winner {
	case 0:
		return 1
	case rules.NoSide:
		return 0.5
	}
	return 0
}

func (l *learner) act(situation *tactics.Situation, tactic Tactic) pressure.Act {
	if tactic.Policy == nil {
		return situation.Always(tactic.Always)
	}
	options := tactic.Policy.Options(situation, make([]tactics.Option, 0, 16))
	drawn := tactics.Draw(options, l.random)
	if at := slices.IndexFunc(l.students, func(s *student) bool { return &s.policy == tactic.Policy }); at >= 0 {
		l.choices = append(l.choices, choice{at, situation, len(l.values) - 1, options, drawn})
	}
	return options[drawn].Act
}

// estimateValue is a rough guess at side 0's chance. A side's strength is its number times its health.
func estimateValue(state rules.State) float64 {
	var number, health [2]float64
	view := state.View(rules.Audience{GM: true}).(pressure.View)
	for _, f := range view.Fighters {
		if f.Status.InFight() {
			number[f.Side] += math.Sqrt(float64(f.Sheet.FacesAtOnce()))
			health[f.Side] += max(float64(f.Health)-0.3*float64(f.Pressure), 0.5)
		}
	}
	strength := [2]float64{number[0] * health[0], number[1] * health[1]}
	if goal := view.Options.Goal; goal.IsSet() {
		// A goal adds the more to its side's strength, the fewer boxes are left for that side's health.
		lead := health[goal.Side] / float64(view.BoxesLeft())
		strength[goal.Side] += 0.7 * lead * lead * strength[1-goal.Side]
	}
	return strength[0] / (strength[0] + strength[1])
}

// credit adds the slope of the gain times the log of the chance of what was drawn, and that of the entropy.
func (l *learner) credit(c choice, gain float64, gradient *tactics.Weights) {
	logs, entropy := make([]float64, len(c.options)), 0.0
	for i, option := range c.options {
		logs[i] = math.Log(option.Chance)
		entropy -= option.Chance * logs[i]
	}
	var slopes [rules.MaxSeats][len(tactics.Actions)]float64
	for i, option := range c.options {
		slope := -option.Chance * (gain + l.students[c.student].entropyBonus*(logs[i]+entropy))
		if i == c.drawn {
			slope += gain
		}
		slopes[option.Target][option.Column] = slope
	}
	for target := range c.situation.Targets().All() {
		for feature, value := range c.situation.Features(target) {
			if value == 0 {
				continue
			}
			for column, slope := range &slopes[target] {
				gradient[feature][column] += slope * value
			}
		}
	}
}

package train

import (
	"math"
	"math/rand/v2"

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

// pupil plays fights, and learns from the choices that its own policy makes in them.
type pupil struct {
	policy  *tactics.Policy
	variety float64
	random  *rand.Rand

	// choices and outlooks are of the fight in hand. An outlook is side 0's, at the start of a round.
	choices  []choice
	outlooks []float64
}

// choice is one that the pupil's policy made.
type choice struct {
	scene   *tactics.Scene
	round   int
	options []tactics.Option
	drawn   int
}

// foresight is how much of the next round's luck a choice is credited with, and so on from there.
// Less would trust the rough outlook more, and more would drown the choice in later dice.
const foresight = 0.85

// learnFrom plays a fight, and adds what it teaches to the gradient.
func (p *pupil) learnFrom(fight Fight, gradient *tactics.Policy) {
	p.play(fight)
	gains := make([]float64, len(p.outlooks))
	for round := len(gains) - 2; round >= 0; round-- {
		gains[round] = p.outlooks[round+1] - p.outlooks[round] + foresight*gains[round+1]
	}
	for _, c := range p.choices {
		gain := gains[c.round]
		if c.scene.Self().Side != 0 {
			gain = -gain
		}
		p.credit(c, gain, gradient.For(c.scene))
	}
}

// play plays a fight to its end, and returns side 0's score.
func (p *pupil) play(fight Fight) float64 {
	p.choices, p.outlooks = p.choices[:0], p.outlooks[:0]
	state := fight.Start
	for !state.Progress().Over {
		if state.Progress().AtRoundStart {
			p.outlooks = append(p.outlooks, outlook(state))
		}
		var moves rules.Choices
		for seat := range state.Asks().All() {
			scene := tactics.Survey(rules.SightOf(state, seat).View().(pressure.View), seat)
			moves[seat] = scene.Move(p.act(scene, fight.Sides[scene.Self().Side]))
		}
		state, _ = state.Resolve(&moves, rules.RandomDice{Rand: p.random})
	}
	score := map[rules.Side]float64{0: 1, rules.NoSide: 0.5, 1: 0}[state.Progress().Winner]
	p.outlooks = append(p.outlooks, score)
	return score
}

func (p *pupil) act(scene *tactics.Scene, tactic Tactic) pressure.Act {
	if tactic.Policy == nil {
		return scene.Always(tactic.Always)
	}
	options := tactic.Policy.Options(scene, make([]tactics.Option, 0, 16))
	drawn := tactics.Draw(options, p.random)
	if tactic.Policy == p.policy {
		p.choices = append(p.choices, choice{scene, len(p.outlooks) - 1, options, drawn})
	}
	return options[drawn].Act
}

// outlook is a rough guess at side 0's chance. A side's strength is its number times its health.
func outlook(state rules.State) float64 {
	var number, health [2]float64
	for _, f := range state.View(rules.Audience{GM: true}).(pressure.View).Fighters {
		if f.Status.InFight() {
			number[f.Side] += math.Sqrt(float64(f.Sheet.FacesAtOnce()))
			health[f.Side] += max(float64(f.Health)-0.3*float64(f.Pressure), 0.5)
		}
	}
	first, second := number[0]*health[0], number[1]*health[1]
	return first / (first + second)
}

// credit adds the slope of the gain times the log of the chance of what was drawn, and that of the entropy.
func (p *pupil) credit(c choice, gain float64, gradient *tactics.Weights) {
	logs, entropy := make([]float64, len(c.options)), 0.0
	for i, option := range c.options {
		logs[i] = math.Log(option.Chance)
		entropy -= option.Chance * logs[i]
	}
	var slopes [rules.MaxSeats][len(tactics.Actions)]float64
	for i, option := range c.options {
		slope := -option.Chance * (gain + p.variety*(logs[i]+entropy))
		if i == c.drawn {
			slope += gain
		}
		slopes[option.Target][option.Column] = slope
	}
	for target := range c.scene.Targets().All() {
		for feature, value := range c.scene.Features(target) {
			if value == 0 {
				continue
			}
			for column, slope := range &slopes[target] {
				gradient[feature][column] += slope * value
			}
		}
	}
}

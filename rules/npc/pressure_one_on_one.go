package npc

import (
	"context"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/pressure"
)

// actionAgainst chooses the action when one foe is left, and no ally.
func (t pressureTurn) actionAgainst(ctx context.Context, target rules.Seat) (pressure.Action, error) {
	foe, style := t.Fighter(target), t.player.Style
	switch {
	case t.skilled():
		return t.solvedAction(ctx, target)
	case foe.Status == rules.Staggered:
		return t.hardestAttack(foe), nil
	case t.Reading():
		return answerTo[foe.Act.Action], nil
	}
	return t.draw(habit(style, foe.Tells)), nil
}

func (t pressureTurn) draw(mix solve.Mix) pressure.Action {
	return pressure.Actions()[draw(t.random, mix[:])]
}

func (t pressureTurn) hardestAttack(foe *pressure.FighterView) pressure.Action {
	if worthOfWinning(t.Self(), pressure.Light, foe) > worthOfWinning(t.Self(), pressure.Heavy, foe) {
		return pressure.Light
	}
	return pressure.Heavy
}

// habit returns the weights of a style that an attentive player can learn.
func habit(style Style, foe pressure.Tells) solve.Mix {
	switch style {
	case Brute:
		return solve.Mix{25, 60, 5, 5, 5}
	case Guardian:
		return solve.Mix{12, 8, 50, 25, 5}
	default:
		mix := solve.Mix{7, 7, 7, 7, 7}
		mix[solve.IndexOf(answerTo[foe.Last])] += 65
		return mix
	}
}

func (t pressureTurn) solvedAction(ctx context.Context, target rules.Seat) (pressure.Action, error) {
	pair, position := pairOf(t.table, t.Seat(), target, t.care)
	table, err := t.tables.get(ctx, pair)
	if err != nil {
		return pressure.NoAction, err
	}
	round, foe := table.Round(position), t.Fighter(target)
	switch {
	case !t.Reading():
		return t.draw(t.mix(&round.Chosen, round.Opening, foe.Tells)), nil
	case t.table.Readers.Has(target):
		return t.draw(t.mix(&round.Final, round.Answer, foe.Tells)), nil
	}
	return pressure.Actions()[round.Final.BestAnswer(solve.IndexOf(foe.Act.Action))], nil
}

// trust is how many observed rounds it takes to weigh as much as the assumption of best play.
const trust = 1.5

// mix returns the equilibrium or, for a style that punishes habits, the best answer to what it expects.
func (t pressureTurn) mix(game *solve.Matrix, equilibrium [2]solve.Mix, foe pressure.Tells) solve.Mix {
	var expected, answer solve.Mix
	switch {
	case t.player.Style == Master || foe.Last == pressure.NoAction:
		return equilibrium[0]
	case t.player.Style == alert:
		expected[solve.IndexOf(foe.Last)] = 1
	default:
		for i, count := range foe.Counts {
			expected[i] = float64(count) + trust*equilibrium[1][i]
		}
	}
	scores := game.Against(expected)
	answer[slices.Index(scores[:], slices.Max(scores[:]))] = 1
	return answer
}

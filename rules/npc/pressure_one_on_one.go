package npc

import (
	"context"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/pressure"
)

// actionAgainst chooses the action when one foe is left, and no ally.
func (c pressureChoice) actionAgainst(ctx context.Context, target rules.Seat) (pressure.Action, error) {
	foe, style := c.Fighter(target), c.player.Style
	switch {
	case c.skilled():
		return c.solvedAction(ctx, target)
	case foe.Status == rules.Staggered:
		return c.hardestAttack(foe), nil
	case c.Reading():
		return answerTo[foe.Act.Action], nil
	}
	return c.draw(habit(style, foe.Tells)), nil
}

func (c pressureChoice) draw(mix solve.Mix) pressure.Action {
	return pressure.Actions()[draw(c.random, mix[:])]
}

func (c pressureChoice) hardestAttack(foe *pressure.FighterView) pressure.Action {
	if worthOfWinning(c.Self(), pressure.Light, foe) > worthOfWinning(c.Self(), pressure.Heavy, foe) {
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

func (c pressureChoice) solvedAction(ctx context.Context, target rules.Seat) (pressure.Action, error) {
	pair, position := pairOf(c.table, c.Seat(), target, c.effort)
	table, err := c.tables.get(ctx, pair)
	if err != nil {
		return pressure.NoAction, err
	}
	round, foe := table.Round(position), c.Fighter(target)
	switch {
	case !c.Reading():
		return c.draw(c.mix(&round.Chosen, round.Opening, foe.Tells)), nil
	case c.table.Readers.Has(target):
		return c.draw(c.mix(&round.Final, round.Answer, foe.Tells)), nil
	}
	return pressure.Actions()[round.Final.BestAnswer(solve.IndexOf(foe.Act.Action))], nil
}

// bestPlayWeight is how many observed rounds it takes to weigh as much as the assumption of best play.
const bestPlayWeight = 1.5

// mix returns the equilibrium or, for a style that punishes habits, the best answer to what it expects.
func (c pressureChoice) mix(game *solve.Matrix, equilibrium [2]solve.Mix, foe pressure.Tells) solve.Mix {
	var expected, answer solve.Mix
	switch {
	case c.player.Style == Master || foe.Last == pressure.NoAction:
		return equilibrium[0]
	case c.player.Style == alert:
		expected[solve.IndexOf(foe.Last)] = 1
	default:
		for i, count := range foe.Counts {
			expected[i] = float64(count) + bestPlayWeight*equilibrium[1][i]
		}
	}
	scores := game.Against(expected)
	answer[slices.Index(scores[:], slices.Max(scores[:]))] = 1
	return answer
}

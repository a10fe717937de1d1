package npc

import (
	"context"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/pressure"
)

var pressureRules = ruleSet{
	name:          rules.Pressure,
	choose:        choosePressure,
	newMemo:       newTableMemo,
	alwaysWords:   actionWords,
	neverAtRandom: notFighting,
}

// notFighting holds the two verbs that are not ways to fight: Escape concedes
// the field, and Keep repeats one of the other answers.
var notFighting = []rules.Verb{pressure.Keep, pressure.Escape.Verb()}

func actionWords() []string {
	var words []string
	for _, action := range pressure.Actions() {
		words = append(words, action.String())
	}
	return words
}

// tableMemo keeps solved pairs.
type tableMemo = memo[solve.Pair, *solve.Table]

// tablesKept is small because a table takes up to 8 bytes for each position of its budget.
const tablesKept = 48

func newTableMemo(cores *semaphore.Weighted) any { return newMemo(tablesKept, cores, solve.Pressure) }

// pressureTurn is one choice in pressure. In a group it picks a target, and then plays the pair.
type pressureTurn struct {
	tables *tableMemo
	sight  rules.Sight
	view   pressure.View
	player Player
	random *rand.Rand
}

func choosePressure(ctx context.Context, t turn) (rules.Move, error) {
	tables, _ := t.memo.(*tableMemo) // A zero Mind has no memo, and only styles that solve need one.
	return pressureTurn{
		tables: tables,
		sight:  t.sight,
		view:   t.view.(pressure.View),
		player: t.player,
		random: t.random,
	}.choose(ctx)
}

func (t pressureTurn) self() *pressure.FighterView { return &t.view.Fighters[t.sight.Seat()] }

func (t pressureTurn) reading() bool { return t.view.Readers != 0 }

func (t pressureTurn) choose(ctx context.Context) (rules.Move, error) {
	if t.reading() {
		action, err := t.action(ctx, t.self().Act.Target)
		return rules.Untargeted(action.Verb()), err
	}
	target := t.target()
	action, err := t.action(ctx, target)
	return rules.Move{Verb: action.Verb(), Target: target}, err
}

// target favours foes who are open or hurt, with enough chance that a mob does not act as one.
func (t pressureTurn) target() rules.Seat {
	var weights [rules.MaxSeats]float64
	for seat := range t.view.Fighters {
		foe := &t.view.Fighters[seat]
		if foe.Side == t.self().Side || !foe.Status.InFight() {
			continue
		}
		weights[seat] = float64(2 + foe.Pressure)
		switch {
		case foe.Status == rules.Staggered:
			weights[seat] *= 5
		case foe.Distant:
			weights[seat] /= 4
		case foe.Condition == pressure.BadlyHurt:
			weights[seat] *= 2
		}
	}
	return rules.Seat(draw(t.random, weights[:]))
}

func (t pressureTurn) action(ctx context.Context, target rules.Seat) (pressure.Action, error) {
	self, foe, style := t.self(), &t.view.Fighters[target], t.player.Style
	switch {
	case self.Health <= t.player.FleesAt && self.Distant:
		return pressure.Escape, nil
	case self.Health <= t.player.FleesAt:
		return pressure.Evade, nil
	case style == Novice:
		move := anyMove(t.random, t.sight.Moves(), notFighting)
		return pressure.ActionOf(move.Verb), nil
	case style.always() != "":
		return pressure.ActionOf(rules.Verb(style.always())), nil
	case t.reading() && foe.Act.Target != t.sight.Seat() && foe.Act.Action != pressure.Defend:
		return t.hardestAttack(), nil // The foe is busy with someone else.
	case style == Master || style == Hunter:
		return t.solvedAction(ctx, target)
	case foe.Status == rules.Staggered:
		return t.hardestAttack(), nil
	case t.reading():
		return answerTo[foe.Act.Action], nil
	}
	return t.draw(habit(style, foe.Tells)), nil
}

func (t pressureTurn) draw(mix solve.Mix) pressure.Action {
	return pressure.Actions()[draw(t.random, mix[:])]
}

func (t pressureTurn) hardestAttack() pressure.Action {
	if weapon := t.self().Sheet.Weapon; weapon.Light > weapon.Heavy {
		return pressure.Light
	}
	return pressure.Heavy
}

// answerTo holds the action that beats each, as a player would learn it from the cards.
var answerTo = [...]pressure.Action{
	pressure.NoAction: pressure.Light,
	pressure.Light:    pressure.Defend,
	pressure.Heavy:    pressure.Counter,
	pressure.Defend:   pressure.Heavy,
	pressure.Counter:  pressure.Light,
	pressure.Evade:    pressure.Heavy,
	pressure.Escape:   pressure.Heavy,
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
		mix[indexOf(answerTo[foe.Last])] += 65
		return mix
	}
}

// indexOf returns an action's place in a mix. An Escape takes the place of an Evade.
func indexOf(action pressure.Action) int { return int(min(action, pressure.Evade) - pressure.Light) }

func (t pressureTurn) solvedAction(ctx context.Context, target rules.Seat) (pressure.Action, error) {
	pair, position := pairOf(t.view, t.sight.Seat(), target)
	table, err := t.tables.get(ctx, pair)
	if err != nil {
		return pressure.NoAction, err
	}
	round, foe := table.Round(position), &t.view.Fighters[target]
	switch {
	case !t.reading() && t.player.Style == Hunter:
		return t.draw(punish(&round.Chosen, round.Opening, foe.Tells)), nil
	case !t.reading():
		return t.draw(round.Opening[0]), nil
	case t.view.Readers.Has(target) && t.player.Style != Hunter:
		return t.draw(round.Answer[0]), nil
	case t.view.Readers.Has(target):
		return t.draw(punish(&round.Final, round.Answer, foe.Tells)), nil
	}
	return pressure.Actions()[round.Final.BestAnswer(indexOf(foe.Act.Action))], nil
}

// trust is how many observed rounds it takes to weigh as much as the assumption of best play.
const trust = 1.5

// punish returns the best answer to what the foe has been seen to do, or the equilibrium if nothing yet.
func punish(game *solve.Matrix, equilibrium [2]solve.Mix, foe pressure.Tells) solve.Mix {
	if foe.Last == pressure.NoAction {
		return equilibrium[0]
	}
	var expected, answer solve.Mix
	for i, count := range foe.Counts {
		expected[i] = float64(count) + trust*equilibrium[1][i]
	}
	scores := game.Against(expected)
	best := slices.Index(scores[:], slices.Max(scores[:]))
	answer[best] = 1
	return answer
}

package npc

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/internal/tactics"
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
	for _, action := range tactics.Actions {
		words = append(words, action.String())
	}
	return words
}

// pressureTurn is one choice in pressure.
type pressureTurn struct {
	turn
	*tactics.Situation
	// table is the turn's view, with the situation's guesses at veiled sheets.
	table  pressure.View
	tables *tableMemo
}

func choosePressure(ctx context.Context, t turn) (rules.Move, error) {
	view := t.view.(pressure.View)
	tables, _ := t.memo.(*tableMemo) // A zero Mind has no memo, and only styles that solve need one.
	return pressureTurn{t, tactics.NewSituation(view, t.sight.Seat()), view, tables}.choose(ctx)
}

func (t pressureTurn) choose(ctx context.Context) (rules.Move, error) {
	if t.player.Style == Veteran {
		t.player.Style = veteranPlaysAs(t.chanceOfNoticing(), t.random)
	}
	switch style := t.player.Style; {
	case t.Self().Health <= t.player.FleesAt:
		return t.Move(t.flee()), nil
	case style == Novice:
		return anyMove(t.random, t.sight.Moves(), notFighting), nil
	case style.always() != "":
		return t.Move(t.Always(pressure.ActionOf(rules.Verb(style.always())))), nil
	case !t.oneOnOne() || t.sparesTheSolver():
		return t.Move(t.actInGroup()), nil
	}
	foe := t.Foes().First()
	action, err := t.actionAgainst(ctx, foe)
	return t.Move(pressure.Act{Action: action, Target: foe}), err
}

// chanceOfNoticing returns the chance that a veteran notices a habit: the mean over the foes.
func (t pressureTurn) chanceOfNoticing() float64 {
	total := 0.0
	for foe := range t.Foes().All() {
		total += chanceToNotice(int(t.Fighter(foe).Tells.Repeats))
	}
	return total / float64(t.Foes().Len())
}

// skilled reports whether the fighter works out what is best, rather than keeping to a habit.
func (t pressureTurn) skilled() bool {
	style := t.player.Style
	return style == Master || style == Hunter || style == alert
}

func (t pressureTurn) flee() pressure.Act {
	if t.Self().Distant {
		return t.Always(pressure.Escape)
	}
	return t.Always(pressure.Evade)
}

// oneOnOne reports whether two fighters remain. If others left while readers
// were answering, the two may be aiming at them, and are not yet one on one.
func (t pressureTurn) oneOnOne() bool {
	if t.Foes().Len() > 1 || t.Allies() != 0 {
		return false
	}
	foe := t.Foes().First()
	return !t.Reading() || t.Self().Act.Target == foe && t.Fighter(foe).Act.Target == t.Seat()
}

// sparesTheSolver reports whether a hasty mind plays the last pair of a group fight by the learned
// policy. Many different pairs can be left over, and solving each would take most of its time.
func (t pressureTurn) sparesTheSolver() bool { return t.care == hasty && len(t.table.Fighters) > 2 }

// answerTo holds the action that beats each, as a player would learn it from the cards.
var answerTo = [...]pressure.Action{
	pressure.NoAction: pressure.Light,
	pressure.Light:    pressure.Defend,
	pressure.Heavy:    pressure.Counter,
	pressure.Defend:   pressure.Heavy,
	pressure.Counter:  pressure.Light,
	pressure.Evade:    pressure.Heavy,
	pressure.Escape:   pressure.Heavy,
	pressure.Protect:  pressure.Heavy,
}

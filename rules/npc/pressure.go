package npc

import (
	"context"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

var pressureRules = ruleSet{
	newChooser:    newPressureChooser,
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

// pressureChooser plays pressure for one Mind.
type pressureChooser struct {
	tables *cache[solve.Pair, *solve.Table]
	effort effort
}

// These bound the solved tables that a thorough and a hasty mind keep. An ordinary table takes 0.6 MB.
const (
	tableCacheBytes      = 192 << 20
	hastyTableCacheBytes = 64 << 20
)

func newPressureChooser(cores *semaphore.Weighted, effort effort) chooser {
	if effort == hasty {
		return pressureChooser{newCache(hastyTableCacheBytes, cores, solve.Pressure), effort}
	}
	return pressureChooser{newCache(tableCacheBytes, cores, solve.Pressure), effort}
}

func (c pressureChooser) choose(ctx context.Context, r request) (rules.Move, error) {
	view := r.view.(pressure.View)
	return pressureChoice{
		request:   r,
		Situation: tactics.NewSituation(view, r.sight.Seat()),
		table:     view,
		tables:    c.tables,
		effort:    c.effort,
	}.choose(ctx)
}

// pressureChoice is one choice in pressure.
type pressureChoice struct {
	request
	*tactics.Situation
	// table is the request's view, with the situation's guesses at veiled sheets.
	table  pressure.View
	tables *cache[solve.Pair, *solve.Table]
	effort effort
}

func (c pressureChoice) choose(ctx context.Context) (rules.Move, error) {
	if c.player.Style == Veteran {
		c.player.Style = veteranPlaysAs(c.chanceOfNoticing(), c.random)
	} else if c.hasGoal() {
		c.player.Style = c.styleWithGoal()
	}
	switch style := c.player.Style; {
	case c.Self().Health <= c.player.FleesAt && !c.table.Options.Goal.IsSet(): // With a goal, nobody can Escape.
		return c.Move(c.flee()), nil
	case style == Novice && c.hasGoal():
		return c.obviousMove(), nil
	case c.seesRunner():
		return c.Move(pressure.Act{Action: pressure.Heavy, Target: c.AssignedFoe()}), nil
	case style == Novice:
		return anyMove(c.random, c.sight.Moves(), notFighting), nil
	case style.always() != "":
		return c.Move(c.Always(pressure.ActionOf(rules.Verb(style.always())))), nil
	case !c.oneOnOne() || c.skipsTheSolver():
		return c.Move(c.actInGroup()), nil
	}
	foe := c.Foes().First()
	action, err := c.actionAgainst(ctx, foe)
	return c.Move(pressure.Act{Action: action, Target: foe}), err
}

// chanceOfNoticing returns the chance that a veteran notices a habit: the mean over the foes.
func (c pressureChoice) chanceOfNoticing() float64 {
	total := 0.0
	for foe := range c.Foes().All() {
		total += chanceToNotice(c.repeatsOf(foe))
	}
	return total / float64(c.Foes().Len())
}

// skilled reports whether the fighter works out what is best, rather than keeping to a habit.
func (c pressureChoice) skilled() bool {
	style := c.player.Style
	return style == Master || style == Hunter || style == alert
}

func (c pressureChoice) flee() pressure.Act {
	if c.Self().Distant {
		return c.Always(pressure.Escape)
	}
	return c.Always(pressure.Evade)
}

// oneOnOne reports whether two fighters remain. If others left while readers
// were answering, the two may be aiming at them, and are not yet one on one.
func (c pressureChoice) oneOnOne() bool {
	if c.Foes().Len() > 1 || c.Allies() != 0 {
		return false
	}
	foe := c.Foes().First()
	return !c.Reading() || c.Self().Act.Target == foe && c.Fighter(foe).Act.Target == c.Seat()
}

// skipsTheSolver reports whether a hasty mind plays the last pair of a group fight by the learned
// policy. Many different pairs can be left over, and solving each would take most of its time.
func (c pressureChoice) skipsTheSolver() bool { return c.effort == hasty && len(c.table.Fighters) > 2 }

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

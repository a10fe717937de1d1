package npc

import (
	"context"
	"fmt"
	"math/rand/v2"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
)

// ruleSet is what this package needs from one rule set.
type ruleSet struct {
	// newChooser makes what plays this rule set for one Mind. It may solve games on the given cores.
	newChooser func(cores *semaphore.Weighted, effort effort) chooser
	// alwaysWords lists what may follow "always:" in a style.
	alwaysWords func() []string
	// neverAtRandom lists the verbs that a random pick leaves out.
	neverAtRandom []rules.Verb
}

// chooser picks the moves of one rule set, and caches the games that it has solved.
type chooser interface {
	choose(context.Context, request) (rules.Move, error)
}

// request is what a chooser is handed to pick one move.
type request struct {
	sight rules.Sight
	// view is the sight's view, built once. Its type is the rule set's own View.
	view   rules.View
	player Player
	random *rand.Rand
}

// ruleSets is the table of rule sets.
var ruleSets = map[rules.Name]ruleSet{rules.Pressure: pressureRules, rules.Swords: swordsRules}

func unknownRuleSet(name rules.Name) error {
	return fmt.Errorf("the bot cannot play the rule set %.40q", name)
}

// neverAtRandom joins the lists of all rule sets. Only a view tells the rule
// set, and building one would slow a novice, who needs no view.
var neverAtRandom = joinNeverAtRandom()

func joinNeverAtRandom() []rules.Verb {
	var verbs []rules.Verb
	for _, set := range ruleSets {
		verbs = append(verbs, set.neverAtRandom...)
	}
	return verbs
}

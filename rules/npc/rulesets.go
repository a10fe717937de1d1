package npc

import (
	"context"
	"math/rand/v2"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
)

// ruleSet is what this package needs from one rule set.
type ruleSet struct {
	name rules.Name
	// choose picks the move for one turn of this rule set.
	choose func(context.Context, turn) (rules.Move, error)
	// newMemo makes the memo in which one Mind keeps this rule set's solved games.
	newMemo func(cores *semaphore.Weighted, care care) any
	// alwaysWords lists what may follow "always:" in a style.
	alwaysWords func() []string
	// neverAtRandom lists the verbs that a random pick leaves out.
	neverAtRandom []rules.Verb
}

// turn is what a rule set is handed to make one choice.
type turn struct {
	sight rules.Sight
	// view is the sight's view, built once. Its type is the rule set's own View.
	view rules.View
	// memo is what the rule set's newMemo made.
	memo   any
	care   care
	player Player
	random *rand.Rand
}

// ruleSets is the table of rule sets, the default first.
var ruleSets = [...]*ruleSet{&pressureRules, &swordsRules}

// ruleSetNamed returns the rule set of that name, or else the default.
func ruleSetNamed(name rules.Name) *ruleSet {
	for _, set := range ruleSets {
		if set.name == name {
			return set
		}
	}
	return ruleSets[0]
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

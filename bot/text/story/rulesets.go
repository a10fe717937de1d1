package story

import (
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/review"
)

// ruleSet is what this package needs from one rule set. A Narrator need not be told
// the rule set of its match, so it offers its events to every entry.
type ruleSet struct {
	name rules.Name
	// roundWord is what the rule set calls a round.
	roundWord theme.Word
	// line puts an event into words. It returns "" for another rule set's event, and for a silent one.
	line func(Narrator, rules.Event) string
	// gather returns a round's events as they are to be told: it may reorder them,
	// and add or merge some. It is nil if they are told as they come.
	gather func(n Narrator, round []rules.Event) []rules.Event

	// moveName returns what a review calls a move.
	moveName func(Narrator, rules.Verb) string
	// matchup says by which rule a move beats another, or returns "" if it does not.
	matchup func(n Narrator, move, other rules.Verb) string
	// whyBest says what makes best play best, or returns "" if the foe's likely move is the reason.
	whyBest func(Narrator, *review.Decision) string
	// inexact says what is approximate in a review that is not exact, and assumes no sheet.
	inexact string
}

// ruleSets is the table of rule sets, the default first.
var ruleSets = []*ruleSet{&pressureRules, &swordsRules}

// ruleSetNamed returns the rule set of that name, or else the default.
func ruleSetNamed(name rules.Name) *ruleSet {
	for _, set := range ruleSets {
		if set.name == name {
			return set
		}
	}
	return ruleSets[0]
}

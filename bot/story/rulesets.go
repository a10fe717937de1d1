package story

import "duelbot/rules"

// ruleSet is what this package needs from one rule set. A Narrator is not told
// the rule set of its match, so it offers its events to every entry.
type ruleSet struct {
	name rules.Name
	// roundName is what the rule set calls a round.
	roundName string
	// line puts an event into words. It returns "" for another rule set's event, and for a silent one.
	line func(Narrator, rules.Event) string
	// gather returns a round's events with one more for any that share a line. It is nil if none do.
	gather func(round []rules.Event) []rules.Event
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

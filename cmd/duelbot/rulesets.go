package main

import "duelbot/rules"

// ruleSetText is what odds and sim print for one rule set and not for another.
// Their results cannot tell: a count of 0 staggers looks the same as no staggering.
type ruleSetText struct {
	// openingNote says which choice counts as the opening. It is "" if that is the first choice.
	openingNote string
	// showsStaggers is set if fighters can be staggered.
	showsStaggers bool
}

// ruleSets is the table of rule sets. One that has nothing to add needs no entry.
var ruleSets = map[rules.Name]ruleSetText{
	rules.Pressure: {showsStaggers: true},
	rules.Swords:   {openingNote: "An opening is the first bid, after a blind of 2 on rock and 1 on paper."},
}

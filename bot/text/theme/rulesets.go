package theme

import "duelbot/rules"

// DefaultName names the theme of a rule set's duels, unless they are given another.
func DefaultName(of rules.Name) string {
	if of == rules.Swords {
		return "wuxia"
	}
	return "blades"
}

// For returns the theme as it tells a duel of a rule set, with nothing left out. For nil, that is the default.
func (t *Theme) For(name rules.Name) *Theme {
	usual := Stock(DefaultName(name))
	if t == nil {
		return usual
	}
	return t.withBase(usual)
}

// wordGroups has the words that a rule set shows side by side, and which so must differ.
var wordGroups = []struct {
	of    rules.Name
	words []Word
}{{rules.Pressure, actionWords}, {rules.Swords, throwWords}}

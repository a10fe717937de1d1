// Package rulesets has the bot's one list of rule sets.
package rulesets

import (
	"duelbot/bot/game"
	"duelbot/bot/game/pressure"
	"duelbot/bot/game/swords"
	"duelbot/bot/service/history"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// All lists the rule sets, the default first.
func All() []game.RuleSet { return []game.RuleSet{pressure.RuleSet{}, swords.RuleSet{}} }

// Names lists the names of All.
func Names() []rules.Name {
	var names []rules.Name
	for _, set := range All() {
		names = append(names, set.Name())
	}
	return names
}

// Named returns the rule set of a name, or an error that lists the known names.
func Named(name rules.Name) (game.RuleSet, error) {
	for _, set := range All() {
		if set.Name() == name {
			return set, nil
		}
	}
	return nil, rules.CheckOneOf("rules", name, Names())
}

// Must is Named for a name that has been checked already, such as that of a duel or a record. It panics for any other.
func Must(name rules.Name) game.RuleSet {
	set, err := Named(name)
	if err != nil {
		panic(err)
	}
	return set
}

// Rulebook returns the display of a rule set in the rules' own words, which are those of the commands and the sheets.
// Its name must have been checked, as for Must.
func Rulebook(l lang.Language, name rules.Name) game.Display {
	return Must(name).Display(l, theme.Rulebook(l.Code()))
}

// TellCounters returns the part of each rule set that a history.Service needs.
func TellCounters() map[rules.Name]history.TellCounter {
	counters := map[rules.Name]history.TellCounter{}
	for _, set := range All() {
		counters[set.Name()] = set
	}
	return counters
}

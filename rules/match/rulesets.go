package match

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// ruleSet is what this package needs from one rule set.
type ruleSet struct {
	name rules.Name
	// minFighters and maxFighters bound the size of a setup.
	minFighters, maxFighters int
	// hasTargets is set if a move may name a target. Otherwise a record's targets are ignored.
	hasTargets bool

	// start returns the first state of a setup that has been checked.
	start func(Setup) rules.State
	// reinforce seats one more fighter, or says why there is no room. It is nil if the rule set never has any.
	reinforce func(rules.State, Fighter) (rules.State, error)
	// letEscape has a fighter leave as escaped. It is nil if the rule set has no escape.
	letEscape func(rules.State, rules.Seat) rules.State
	// escapees returns who got away in these events. It too is nil if the rule set has no escape.
	escapees func([]rules.Event) rules.Seats
	// applyStunt gives or cures a lasting effect. It is nil if the rule set has none.
	applyStunt func(rules.State, rules.Seat, pressure.Stunt) (rules.State, rules.Event, error)
	// summarize returns each fighter's status and numbers, from a view of this rule set.
	summarize func(rules.View) []FighterSummary

	// decodeState reads a stored state.
	decodeState func(data []byte) (rules.State, error)
	// events has a decoder for each of the rule set's own events.
	events []eventDecoder

	// parseOptions and encodeOptions read and write a record's options.
	// Parsing needs the setup's fighters, and leaves alone whatever the record does not mention.
	parseOptions  func(data []byte, into *Setup) error
	encodeOptions func(Options) ([]byte, error)
	// parseFighter and encodeFighter do the same for one of a record's fighters.
	parseFighter  func(data []byte, into *Fighter) error
	encodeFighter func(Fighter) ([]byte, error)
}

// ruleSets is the table of rule sets, the default first.
var ruleSets = []*ruleSet{&pressureRules, &swordsRules}

// reinforcementRules reads and writes the fighter of every Add entry, because
// Entry.Encode is not told the match's rule set.
var reinforcementRules = &pressureRules

// RuleSets lists the rule sets, the default first.
func RuleSets() []rules.Name {
	names := make([]rules.Name, len(ruleSets))
	for i, set := range ruleSets {
		names[i] = set.name
	}
	return names
}

// ruleSetNamed returns the rule set of that name, or an error that lists the known names.
func ruleSetNamed(name rules.Name) (*ruleSet, error) {
	for _, set := range ruleSets {
		if set.name == name {
			return set, nil
		}
	}
	return nil, rules.CheckOneOf("rules", name, RuleSets())
}

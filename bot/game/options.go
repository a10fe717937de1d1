package game

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// Option is a slash command's option that belongs to one rule set. It is either a choice or a flag.
type Option struct {
	Kind        OptionKind
	Name        string
	Description lang.Key
	// Choices lists the values of a choice, and SetChoice notes the one that a member has given.
	Choices   []string
	SetChoice func(given *server.RuleChoices, value string)
	// SetFlag notes the value of a flag.
	SetFlag func(given *server.RuleChoices, value bool)
}

// OptionKind says which commands have an option.
type OptionKind int

// The kinds of option.
const (
	// RuleOption changes a rule of any fight. It can be a house rule too.
	RuleOption OptionKind = iota
	// GroupOption changes a rule of group fights. It can be a house rule too.
	GroupOption
	// EndingOption says when one fight, or each of a tournament's, is over.
	EndingOption
)

// Spell returns the names of some values, such as those of a choice.
func Spell[Value any](values ...Value) []string {
	choices := make([]string, len(values))
	for i, value := range values {
		choices[i] = fmt.Sprint(value)
	}
	return choices
}

// OptionsLine spells out all of a rule set's options.
func OptionsLine(display RulesDisplay, options match.Options) string {
	return markdown.Escape(strings.Join(display.OptionValues(options), ", "))
}

// UnusualOptions lists a quick pace, and the options that are not the defaults.
// Those of groups make no difference to a pair.
func UnusualOptions(
	l lang.Language, display RulesDisplay, options match.Options, pace server.Pace, group bool,
) []string {
	defaults := pace.Options(server.DefaultHouseRules().Options)
	if !group {
		options.Melee = defaults.Melee
	}
	var named []string
	if pace == server.QuickPace {
		named = append(named, l.Say("card.quick_pace"))
	}
	if options.IsSingleStrike() {
		named, options.MaxRounds = append(named, l.Say("ending.single_strike.name")), defaults.MaxRounds
	}
	usual := display.OptionValues(defaults)
	isUsual := func(option string) bool { return slices.Contains(usual, option) }
	return append(named, slices.DeleteFunc(display.OptionValues(options), isUsual)...)
}

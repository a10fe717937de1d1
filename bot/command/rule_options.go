package command

import (
	"cmp"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// This file turns the rule sets' own options into Discord's, and reads them back.

func rulesOption() option {
	o := choiceOption("rules", "option.rules", rulesets.Names()...)
	o.choiceLabel = nil // A rule set has one name in every language.
	return o
}

// ruleSetOr returns the rule set that the command names, or else the usual one.
func (in interaction) ruleSetOr(usual rules.Name) (game.RuleSet, error) {
	set, err := rulesets.Named(cmp.Or(text[rules.Name](in, "rules"), usual))
	return set, refusal.IfInvalid(err)
}

// ruleOptions returns the round limit, and the options that change the rules of some rule sets.
func ruleOptions(sets ...game.RuleSet) []option {
	limit := numberOption("max_rounds", "option.max_rounds", rules.MaxRoundsRange())
	return append([]option{limit}, optionsOfKind(game.RuleOption, sets...)...)
}

func allRuleOptions() []option { return ruleOptions(rulesets.All()...) }

func groupOptions() []option { return optionsOfKind(game.GroupOption, rulesets.All()...) }

func endingOptions() []option { return optionsOfKind(game.EndingOption, rulesets.All()...) }

func optionsOfKind(kind game.OptionKind, sets ...game.RuleSet) []option {
	var options []option
	for _, set := range sets {
		for _, own := range set.Options() {
			switch {
			case own.Kind != kind:
			case own.SetFlag != nil:
				options = append(options, flagOption(own.Name, own.Description))
			default:
				options = append(options, choiceOption(own.Name, own.Description, own.Choices...))
			}
		}
	}
	return options
}

func (in interaction) ruleChoices() server.RuleChoices {
	choices := server.RuleChoices{
		Rules:     text[rules.Name](in, "rules"),
		Theme:     text[string](in, "theme"),
		MaxRounds: in.number("max_rounds"),
		Pace:      text[server.Pace](in, "pace"),
	}
	for _, set := range rulesets.All() {
		for _, own := range set.Options() {
			if value := given[bool](in, own.Name); value != nil && own.SetFlag != nil {
				own.SetFlag(&choices, *value)
			}
			if value := text[string](in, own.Name); value != "" && own.SetChoice != nil {
				own.SetChoice(&choices, value)
			}
		}
	}
	return choices
}

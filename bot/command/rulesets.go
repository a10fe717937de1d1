package command

import (
	"encoding"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/rules/swords"
)

// ownOptions has the options that belong to one rule set alone.
var ownOptions = map[rules.Name][]option{
	rules.Pressure: {
		choiceOption("damage", "pressure: how a hit's dice count", pressure.Damages()...),
		flagOption("ties_add_pressure", "pressure: a standoff adds Pressure"),
	},
	rules.Swords: {
		choiceOption("bidding", "swords: sealed bids, or open ones in turn", swords.Biddings()...),
		flagOption("blind_pays", "swords: a win pays the blind too"),
	},
}

func rulesOption() option { return choiceOption("rules", "The rule set", match.RuleSets()...) }

func allRuleOptions() []option { return ruleOptions(match.RuleSets()...) }

func ruleOptions(of ...rules.Name) []option {
	options := []option{numberOption("max_rounds", "The round limit", rules.MaxRoundsRange())}
	for _, name := range of {
		options = append(options, ownOptions[name]...)
	}
	return options
}

func meleeOption() option {
	return choiceOption("melee", "Groups: flank limits ganging up; in open every attack lands",
		pressure.Flank.String(), pressure.Open.String())
}

func untilOption() option {
	return choiceOption("until", "pressure: when a fighter is out",
		pressure.UntilDown.String(), pressure.UntilBloodied.String(), pressure.UntilFirstBlood.String())
}

// keyword is a pointer to a type that reads itself from its name.
type keyword[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// choice returns nil if the option is missing, or is not one of its choices.
func choice[T any, Pointer keyword[T]](in interaction, name string) *T {
	value := new(T)
	if Pointer(value).UnmarshalText([]byte(text[string](in, name))) != nil {
		return nil
	}
	return value
}

func (in interaction) ruleChoices() server.RuleChoices {
	return server.RuleChoices{
		Rules:           text[rules.Name](in, "rules"),
		Theme:           text[string](in, "theme"),
		MaxRounds:       in.number("max_rounds"),
		Damage:          text[pressure.Damage](in, "damage"),
		TiesAddPressure: given[bool](in, "ties_add_pressure"),
		Melee:           choice[pressure.Melee](in, "melee"),
		Until:           choice[pressure.Until](in, "until"),
		Pace:            text[server.Pace](in, "pace"),
		Bidding:         text[swords.Bidding](in, "bidding"),
		BlindPays:       given[bool](in, "blind_pays"),
	}
}

package pressure

import (
	"duelbot/bot/game"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
)

// Options implements game.RuleSet.
func (RuleSet) Options() []game.Option {
	return []game.Option{
		{
			Name:        "damage",
			Description: "option.damage",
			Choices:     game.Spell(pressure.Damages()...),
			SetChoice:   func(given *server.RuleChoices, value string) { given.Damage = pressure.Damage(value) },
		},
		{
			Name:        "ties_add_pressure",
			Description: "option.ties_add_pressure",
			SetFlag:     func(given *server.RuleChoices, value bool) { given.TiesAddPressure = &value },
		},
		{
			Kind:        game.GroupOption,
			Name:        "melee",
			Description: "option.melee",
			Choices:     game.Spell(pressure.Flank, pressure.Open),
			SetChoice:   setMelee,
		},
		{
			Kind:        game.EndingOption,
			Name:        "until",
			Description: "option.until",
			Choices:     game.Spell(pressure.UntilDown, pressure.UntilBloodied, pressure.UntilFirstBlood),
			SetChoice:   setUntil,
		},
	}
}

// setMelee ignores a value that is not one of the choices.
func setMelee(given *server.RuleChoices, value string) {
	var melee pressure.Melee
	if melee.UnmarshalText([]byte(value)) == nil {
		given.Melee = &melee
	}
}

// setUntil ignores a value that is not one of the choices.
func setUntil(given *server.RuleChoices, value string) {
	var until pressure.Until
	if until.UnmarshalText([]byte(value)) == nil {
		given.Until = &until
	}
}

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
			Description: "pressure: how a hit's dice count",
			Choices:     game.Spell(pressure.Damages()...),
			SetChoice:   func(given *server.RuleChoices, value string) { given.Damage = pressure.Damage(value) },
		},
		{
			Name:        "ties_add_pressure",
			Description: "pressure: a standoff adds Pressure",
			SetFlag:     func(given *server.RuleChoices, value bool) { given.TiesAddPressure = &value },
		},
		{
			Kind:        game.GroupOption,
			Name:        "melee",
			Description: "Groups: flank limits ganging up; in open every attack lands",
			Choices:     game.Spell(pressure.Flank, pressure.Open),
			SetChoice:   setMelee,
		},
		{
			Kind:        game.EndingOption,
			Name:        "until",
			Description: "pressure: when a fighter is out",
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

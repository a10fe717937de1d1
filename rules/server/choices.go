package server

import (
	"cmp"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// RuleChoices is the rule options that a command gave. A zero field was not given.
type RuleChoices struct {
	Rules           rules.Name      `json:"-"`
	Pace            Pace            `json:"pace,omitempty"`
	Theme           string          `json:"theme,omitempty"`
	MaxRounds       *int            `json:"max_rounds,omitempty"`
	Bidding         swords.Bidding  `json:"bidding,omitempty"`
	BlindPays       *bool           `json:"blind_pays,omitempty"`
	Damage          pressure.Damage `json:"damage,omitempty"`
	TiesAddPressure *bool           `json:"ties_add_pressure,omitempty"`
	Melee           *pressure.Melee `json:"melee,omitempty"`
	Until           *pressure.Until `json:"until,omitempty"`
}

// Over returns the options of a fight: the house rules', at its pace, with the choices laid over them.
func (r RuleChoices) Over(house HouseRules) match.Options {
	return r.overOptions(cmp.Or(r.Pace, house.Pace).Options(house.Options))
}

func (r RuleChoices) overOptions(options match.Options) match.Options {
	options.MaxRounds = rules.GivenOr(r.MaxRounds, options.MaxRounds)
	options.Bidding = cmp.Or(r.Bidding, options.Bidding)
	options.BlindPays = rules.GivenOr(r.BlindPays, options.BlindPays)
	options.Damage = cmp.Or(r.Damage, options.Damage)
	options.TiesAddPressure = rules.GivenOr(r.TiesAddPressure, options.TiesAddPressure)
	options.Melee = rules.GivenOr(r.Melee, options.Melee)
	options.Until = rules.GivenOr(r.Until, options.Until)
	return options
}

// ThemeName names the theme of a duel with these choices. It is "" for the rule set's own.
func (r RuleChoices) ThemeName(house HouseRules) string { return cmp.Or(r.Theme, house.Theme) }

// Handicap is starting numbers that replace a sheet's. A nil field was not given.
type Handicap struct {
	Health *int `json:"health,omitempty"`
	Tokens *int `json:"tokens,omitempty"`
}

// Over returns the sheet with the numbers that were given.
func (h Handicap) Over(sheet match.Sheet) match.Sheet {
	sheet.Health = rules.GivenOr(h.Health, sheet.Health)
	sheet.Tokens = rules.GivenOr(h.Tokens, sheet.Tokens)
	return sheet
}

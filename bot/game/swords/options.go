package swords

import (
	"duelbot/bot/game"
	"duelbot/rules/server"
	"duelbot/rules/swords"
)

// Options implements game.RuleSet.
func (RuleSet) Options() []game.Option {
	return []game.Option{
		{
			Name:        "bidding",
			Description: "option.bidding",
			Choices:     game.Spell(swords.Biddings()...),
			SetChoice:   func(given *server.RuleChoices, value string) { given.Bidding = swords.Bidding(value) },
		},
		{
			Name:        "blind_pays",
			Description: "option.blind_pays",
			SetFlag:     func(given *server.RuleChoices, value bool) { given.BlindPays = &value },
		},
	}
}

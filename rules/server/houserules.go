package server

import (
	"cmp"
	"time"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
)

// HouseRules is a server's settings. A duel copies what it needs when it opens.
type HouseRules struct {
	Rules   rules.Name    `json:"rules"`
	Options match.Options `json:"options"`
	Health  int           `json:"health"`
	Tokens  int           `json:"tokens"`
	Clock   time.Duration `json:"clock"`
	Pace    Pace          `json:"pace,omitempty"`
	Cards   Cards         `json:"cards,omitempty"`
	// Theme names that of a duel whose command does not say. It is "" for each rule set's own.
	Theme string `json:"theme,omitempty"`
	// Carry is that of a duel whose command does not say. It is nil if the server has not said either.
	Carry *bool `json:"carry,omitempty"`
	// GMRole counts as Manage Server for duels and sheets.
	GMRole      RoleID `json:"gm_role"`
	PlayersEdit bool   `json:"players_edit"`
	// SharedRoster lets those with a GM's standing use one another's NPCs.
	SharedRoster bool `json:"shared_roster,omitempty"`
	// NoWords turns off players' descriptions and speech. It is for moderators, and so holds at once in every duel.
	NoWords bool `json:"no_words,omitempty"`
	// Language is "" if the bot follows the server's language in Discord.
	Language lang.Code `json:"language,omitempty"`
}

// AutoLanguage is the value by which a command has the bot follow the server's language in Discord.
const AutoLanguage lang.Code = "auto"

// LanguageChoices lists the values of the house rule.
func LanguageChoices() []lang.Code { return append([]lang.Code{AutoLanguage}, lang.Codes()...) }

// DefaultHouseRules returns those of a server that has set none.
func DefaultHouseRules() HouseRules {
	sheet, options := match.DefaultSheet(), match.DefaultOptions()
	options.Melee = pressure.Flank
	return HouseRules{
		Rules:       match.RuleSets()[0],
		Options:     options,
		Health:      sheet.Health,
		Tokens:      sheet.Tokens,
		PlayersEdit: true,
	}
}

// Sheet returns that of a fighter of whom nothing is said, in this server.
func (h HouseRules) Sheet() match.Sheet {
	sheet := match.DefaultSheet()
	sheet.Health, sheet.Tokens = h.Health, h.Tokens
	return sheet
}

// Amendment is what a command said of the house rules. A zero field was not given.
type Amendment struct {
	// Reset returns to the defaults before the rest is applied. It keeps the GM role, which has no default.
	Reset bool
	RuleChoices
	Handicap
	Clock        *time.Duration
	GMRole       *RoleID
	PlayersEdit  *bool
	Carry        *bool
	SharedRoster *bool
	Words        *bool
	Cards        Cards
	Language     lang.Code
}

// Amended returns the house rules as the actor would have them.
func (h HouseRules) Amended(actor Actor, change Amendment) (HouseRules, error) {
	if err := h.AllowChange(actor); err != nil {
		return h, err
	}
	if change.Reset {
		gmRole := h.GMRole
		h = DefaultHouseRules()
		h.GMRole = gmRole
	}
	h.Rules = cmp.Or(change.Rules, h.Rules)
	h.Options = change.overOptions(h.Options)
	h.Pace = cmp.Or(change.Pace, h.Pace)
	h.Theme = change.ThemeName(h)
	h.Cards = cmp.Or(change.Cards, h.Cards)
	h.Carry = cmp.Or(change.Carry, h.Carry)
	h.SharedRoster = rules.GivenOr(change.SharedRoster, h.SharedRoster)
	h.NoWords = !rules.GivenOr(change.Words, !h.NoWords)
	h.Health = rules.GivenOr(change.Health, h.Health)
	h.Tokens = rules.GivenOr(change.Tokens, h.Tokens)
	h.Clock = rules.GivenOr(change.Clock, h.Clock)
	h.GMRole = rules.GivenOr(change.GMRole, h.GMRole)
	h.PlayersEdit = rules.GivenOr(change.PlayersEdit, h.PlayersEdit)
	if h.Language = cmp.Or(change.Language, h.Language); h.Language == AutoLanguage {
		h.Language = ""
	}
	if h.GMRole == RoleID(actor.Guild) {
		h.GMRole = "" // @everyone has the server's id, and is how the role is taken away.
	}
	return h, refusal.IfInvalid(h.check())
}

func (h HouseRules) check() error {
	if err := rules.CheckOneOf("rules", h.Rules, match.RuleSets()); err != nil {
		return err
	}
	if err := rules.CheckOneOf("cards", cmp.Or(h.Cards, LiveCard), []Cards{LiveCard, CardEveryStep}); err != nil {
		return err
	}
	if err := rules.CheckOneOf("language", cmp.Or(h.Language, AutoLanguage), LanguageChoices()); err != nil {
		return err
	}
	if err := h.Options.Check(); err != nil {
		return err
	}
	return h.Sheet().Check()
}

// Cards is how a duel uses its channel. The empty one is LiveCard.
type Cards string

// The ways to use a channel.
const (
	LiveCard      Cards = "live"
	CardEveryStep Cards = "every_step"
)

// Package npc chooses moves for the seats that the bot plays. It is handed one
// seat's sight, never the match, so it knows no more than a player in that seat.
package npc

import (
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// Style is a way of playing.
type Style string

// The styles. There is also "always:" followed by an action or a shape, for playtesting.
const (
	Veteran   Style = "veteran"
	Master    Style = "master"
	Hunter    Style = "hunter"
	Brute     Style = "brute"
	Guardian  Style = "guardian"
	Trickster Style = "trickster"
	Novice    Style = "novice"
)

const alwaysPrefix = "always:"

// Styles lists the styles, the default first.
func Styles() []Style { return []Style{Veteran, Master, Hunter, Brute, Guardian, Trickster, Novice} }

// Description says in a line how the style plays.
func (s Style) Description() lang.Phrase { return lang.New(lang.KeyOf("npc_style", s)) }

// ParseStyle reads one of Styles, in any letter case.
func ParseStyle(text string) (Style, error) {
	style := Style(strings.ToLower(strings.TrimSpace(text)))
	return style, rules.CheckOneOf("style", style, Styles())
}

// ParsePlay reads a style, or "always:" and an action or shape of the rule set.
func ParsePlay(text string, name rules.Name) (Style, error) {
	style := Style(strings.ToLower(strings.TrimSpace(text)))
	if style.always() == "" {
		return ParseStyle(text)
	}
	set, known := ruleSets[name]
	if !known {
		return "", unknownRuleSet(name)
	}
	var allowed []Style
	for _, word := range set.alwaysWords() {
		allowed = append(allowed, Style(alwaysPrefix+word))
	}
	return style, rules.CheckOneOf("style", style, allowed)
}

// always returns the action or shape of an "always:" style, or "".
func (s Style) always() string {
	if only, is := strings.CutPrefix(string(s), alwaysPrefix); is {
		return only
	}
	return ""
}

// Player is how the bot plays one seat.
type Player struct {
	Style Style
	// FleesAt is the health at or below which the fighter tries to get away; 0 is never.
	FleesAt int
}

// Name is what a sheet calls the style.
func (s Style) Name() lang.Phrase { return lang.New(lang.KeyOf("npc_style.name", s)) }

// Package swords has all that the bot knows of the rule set swords: how it is told, shown,
// charted and taught, and its options. The rules themselves are in rules/swords.
package swords

import (
	"duelbot/bot/game"
	"duelbot/bot/roster"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/swords"
)

// RuleSet implements game.RuleSet.
type RuleSet struct{}

// Name implements game.RuleSet.
func (RuleSet) Name() rules.Name { return rules.Swords }

// DefaultTheme implements game.RuleSet.
func (RuleSet) DefaultTheme(language lang.Code) *theme.Theme {
	return theme.Stock(language, theme.Wuxia)
}

// RoundWord implements game.RuleSet.
func (RuleSet) RoundWord() theme.Word { return theme.Exchange }

// Teller implements game.RuleSet.
func (RuleSet) Teller(n story.Narrator) story.Teller { return teller{n} }

// Display implements game.RuleSet.
func (RuleSet) Display(l lang.Language, words *theme.Theme) game.Display {
	return display{Language: words.In(l), theme: words}
}

// SheetColumns implements game.RuleSet.
func (RuleSet) SheetColumns() []roster.Column { return []roster.Column{"tokens"} }

// Confirmation implements game.RuleSet.
func (RuleSet) Confirmation(verb rules.Verb) lang.Key {
	if verb == swords.Fold {
		return "swords.confirm_fold"
	}
	return ""
}

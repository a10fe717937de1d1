// Package pressure has all that the bot knows of the rule set pressure: how it is told, shown,
// charted and taught, its options, and the words for each effect. The rules themselves are in rules/pressure.
package pressure

import (
	"duelbot/bot/game"
	"duelbot/bot/roster"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// RuleSet implements game.RuleSet.
type RuleSet struct{}

// Name implements game.RuleSet.
func (RuleSet) Name() rules.Name { return rules.Pressure }

// DefaultTheme implements game.RuleSet.
func (RuleSet) DefaultTheme(language lang.Code) *theme.Theme {
	return theme.Stock(language, theme.Blades)
}

// RoundWord implements game.RuleSet.
func (RuleSet) RoundWord() theme.Word { return theme.Round }

// Teller implements game.RuleSet.
func (RuleSet) Teller(n story.Narrator) story.Teller { return teller{n} }

// Display implements game.RuleSet.
func (RuleSet) Display(l lang.Language, words *theme.Theme) game.Display {
	return newDisplay(l, words)
}

// SheetColumns implements game.RuleSet.
func (RuleSet) SheetColumns() []roster.Column {
	return []roster.Column{"health", "reflexes", "agility", "composure", roster.WeaponColumn}
}

// Confirmation implements game.RuleSet.
func (RuleSet) Confirmation(rules.Verb) lang.Key { return "" }

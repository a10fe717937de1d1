// Package game says what the bot needs to know of a rule set. Each folder below it that is named after a rule set
// has all of that for one, and package rulesets lists them. None of them builds a Discord message.
package game

import (
	"duelbot/bot/game/lesson"
	"duelbot/bot/roster"
	"duelbot/bot/service/history"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// RuleSet is all that the bot knows of one rule set. Each reader is handed only the part that it needs.
type RuleSet interface {
	// RuleSet has the sentences in which events and reviews are told.
	story.RuleSet
	// TellCounter finds a player's habits in their past duels.
	history.TellCounter
	Chart

	Name() rules.Name
	// Display returns the text of cards, panels and guides, in the words of a theme that leaves nothing out.
	Display(lang.Language, *theme.Theme) Display
	// Confirmation returns the question to ask before a move that a wrong press would make costly, or "".
	Confirmation(rules.Verb) lang.Key
	// Lesson returns the script of /duel learn.
	Lesson() lesson.Course
	// Options lists the commands' options that belong to this rule set alone.
	Options() []Option
	// SheetColumns lists the parts of a sheet that the rule set uses, and that /duel odds can be given.
	SheetColumns() []roster.Column
}

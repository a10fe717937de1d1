package game

import (
	"duelbot/bot/service/history"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/sheet"
)

// Display is the text that a rule set puts on cards, panels and guides. It is Markdown.
type Display interface {
	FighterDisplay
	MoveDisplay
	RoundDisplay
	RulesDisplay
}

// FighterDisplay shows a fighter's numbers and sheet.
type FighterDisplay interface {
	// Numbers returns a fighter's numbers, the one that decides the fight first.
	Numbers(view *match.View, seat rules.Seat) []Number
	// Conditions lists what is out of the ordinary about a fighter who is still in the fight.
	Conditions(view *match.View, seat rules.Seat) []string
	// WholeSheet returns all of a sheet that the rule set uses. The unit is that of its health.
	WholeSheet(numbers match.Sheet, unit sheet.Unit) string
	// OtherStats returns the part of a sheet that Numbers leaves out.
	OtherStats(sheet match.Sheet) string
}

// Number is one of a fighter's numbers, such as their health.
type Number struct {
	// Label is an icon or a word. Bar, if set, draws the value.
	Label, Bar, Value string
}

// MoveDisplay offers and explains the moves.
type MoveDisplay interface {
	// Question names the step, and says what is chosen in it. If public, no secrets are shown beside it.
	Question(view *match.View, public bool) string
	// CardMoves lists the moves that a card offers to the seats that are asked to move.
	CardMoves(view *match.View, asked rules.Seats) []rules.Verb
	MoveStyle(verb rules.Verb) MoveStyle
	// FoeInRound returns the foe whom a fighter has faced earlier in the round, if that is known, or rules.NoSeat.
	FoeInRound(view *match.View, seat rules.Seat) rules.Seat
	// Secrets lists what only a panel's member knows.
	Secrets(p *PanelView) []string
	// MoveHelp says what the moves of a panel's fighter do, and what is known of their foe's, a line each.
	MoveHelp(p *PanelView) []string
	// OrdersHelp explains the rule set's standing orders.
	OrdersHelp(p *PanelView) []string
	// PlannedMoveName names one move of standing orders, counted from 0.
	PlannedMoveName(index int) string
	// MoveInRoundName says which move a description is for.
	MoveInRoundName(move duel.MoveInRound) string
	// TellLines says which moves a player favours.
	TellLines(tells *history.Tells) []string
	// BestOpening introduces the moves that best play begins with.
	BestOpening(shares []string) string
}

// RoundDisplay sums up rounds that have been played.
type RoundDisplay interface {
	// RoundSummary tells a round's events in a few words.
	RoundSummary(n story.Narrator, round []rules.Event) string
	// GainFrom returns the zero Gain for an event that gains nobody anything.
	GainFrom(n story.Narrator, event rules.Event) Gain
	// DealtWith returns the fighters with whom some others have had to do in the events.
	DealtWith(fighters rules.Seats, events []rules.Event) rules.Seats
}

// RulesDisplay explains the rules, and a server's settings for them.
type RulesDisplay interface {
	// RulesInBrief is enough for two people who have read nothing to finish a duel.
	RulesInBrief(view *match.View) string
	// Reminder is the one rule that every page of a lesson repeats.
	Reminder() string
	// Guide is the answer to /duel rules.
	Guide(options match.Options) Guide
	// StartingNumber spells out the one number of a sheet that house rules can set, such as "health 4".
	StartingNumber(sheet match.Sheet) string
	// OptionValues spells out each option that applies to the rule set, such as "max_rounds 30".
	OptionValues(options match.Options) []string
	// LeavesWounds reports whether the house rule carry applies to the rule set.
	LeavesWounds() bool
}

// Guide explains a rule set on one page.
type Guide struct {
	Title, Intro string
	Sections     []Section
	// Credit names the game's authors.
	Credit string
}

// Section is one headed part of a Guide.
type Section struct {
	Heading string
	Lines   []string
}

// NewSection returns some entries under a heading.
func NewSection(l lang.Language, heading lang.Key, entries ...lang.Key) Section {
	section := Section{Heading: l.Say(heading)}
	for _, entry := range entries {
		section.Lines = append(section.Lines, l.Say(entry))
	}
	return section
}

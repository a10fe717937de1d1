package render

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/service/history"
	"duelbot/bot/service/view"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// ruleSets makes each rule set, to be shown in the words of a theme.
var ruleSets = map[rules.Name]func(*theme.Theme) ruleSet{
	rules.Pressure: func(t *theme.Theme) ruleSet { return pressureSet{t} },
	rules.Swords:   func(t *theme.Theme) ruleSet { return swordsSet{t} },
}

// setOf returns a duel's rule set, in the duel's theme.
func setOf(scene view.Scene) ruleSet { return ruleSets[scene.Rules](scene.Theme) }

// rulebookSet returns a rule set in its own words, which are those of the commands and the sheets.
func rulebookSet(name rules.Name) ruleSet { return ruleSets[name](theme.Rulebook()) }

// rulebook is pressure in its own words, for gear outside any duel.
func rulebook() pressureSet { return pressureSet{theme.Rulebook()} }

// ruleSet is all that this package knows of a rule set. Each has a file of its own.
type ruleSet interface {
	// numbers returns a fighter's numbers, a line each, and numbersInBrief all on one line.
	numbers(view *match.View, seat rules.Seat) []string
	numbersInBrief(view *match.View, seat rules.Seat) string
	// gauges is numbersInBrief for a card that shows the numbers nowhere else.
	gauges(view *match.View, seat rules.Seat) string
	// conditions lists what is out of the ordinary about a fighter who is still in the fight.
	conditions(view *match.View, seat rules.Seat) []string
	// wholeSheet returns all of a sheet that the rule set uses, and stats the part that numbers leaves out.
	wholeSheet(sheet match.Sheet) string
	stats(sheet match.Sheet) string

	// gist tells a round's events in a few words. swing returns the zero one for an event that gains nobody anything.
	gist(n story.Narrator, round []rules.Event) string
	swing(n story.Narrator, event rules.Event) swing

	// question names the step, and says what is chosen in it. If public, the reader's secrets are not shown beside it.
	question(view *match.View, public bool) string
	// secrets lists what only a panel's member knows.
	secrets(p panel) []string
	// ownMoves says what the moves of a panel's fighter do, a line each.
	ownMoves(p panel) []string
	// publicVerbs lists the moves that a card offers to the seats, which the step asks.
	publicVerbs(view *match.View, asked rules.Seats) []rules.Verb
	look(verb rules.Verb) moveLook
	// ordersGuide explains the rule set's standing orders, and plannedName names a move of a plan, from 0.
	ordersGuide(p panel) []string
	plannedName(index int) string
	// beatName says which move a description is for.
	beatName(beat duel.MoveInRound) string

	// brief is enough for two people who have read nothing to finish a duel.
	brief(view *match.View) string
	// reminder is the one rule that every later card repeats.
	reminder() string
	// guide explains the rules, with a field that has the server's own.
	guide(options match.Options, inThisServer *discordgo.MessageEmbedField) *discordgo.MessageEmbed
	// houseNumber and options spell out what the house rules say of the rule set.
	houseNumber(sheet match.Sheet) string
	options(options match.Options) []string
	// leavesWounds is set if the house rule carry applies to the rule set.
	leavesWounds() bool

	tells(tells *history.Tells) []string
	// bestOpening introduces the moves that best play begins with.
	bestOpening(shares []string) string
}

// moveLook is how a move is shown.
type moveLook struct {
	// name says the move in a sentence. Its label is short enough for a phone's row of buttons.
	name, label, icon string
	// menu, if set, is the prompt of the select that offers the move instead of a button.
	menu string
	// aside puts the button after the main row, and muted makes it grey.
	aside, muted bool
	// forAlly is set if the move's target is an ally, and guards if it is a foe whom the move does not attack.
	forAlly, guards bool
	// keeps is set if the move only leaves an earlier one as it is.
	keeps bool
	// confirm, if set, is the question that a press must be confirmed against.
	confirm string
}

// NeedsConfirm reports whether a press on a move only asks if it is meant. A custom id does not name its rule set.
func NeedsConfirm(verb rules.Verb) bool {
	for name := range ruleSets {
		if rulebookSet(name).look(verb).confirm != "" {
			return true
		}
	}
	return false
}

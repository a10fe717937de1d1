// Package story puts events into sentences, so that a player can learn the game from them.
// It has the sentences that every rule set shares, and is handed the rest. It knows nothing of Discord.
package story

import (
	"cmp"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// Narrator tells the events of one match.
type Narrator struct {
	lang.Language
	// Rules has the sentences of the match's rule set.
	Rules RuleSet
	// Names is by seat, as the names are to appear.
	Names []string
	// Skills has the name of each seat's skill, as it is to appear. It may be nil.
	Skills []string
	// Weapons and Schools are by seat, and plain text. Whatever they leave out or empty, the theme makes up for.
	Weapons, Schools []string
	// Lineup is how the match stands after the events.
	Lineup rules.Lineup
	// Quote makes a member's text safe for where it is going. Narration, if set, does so for a GM's narration.
	Quote, Narration func(string) string
	// Theme, if nil, is the rule set's default. Escape, if set, makes its text safe, and leaves the spaces around it.
	Theme  *theme.Theme
	Escape func(string) string
	// Beneath, if set, marks up the explanation of an event, which then has a line of its own below the theme's.
	Beneath func(string) string
	// StoryOnly leaves out those explanations, with their numbers, and all else that is no part of the story.
	StoryOnly bool
	// Variant picks among wordings. Chance must not, or a retelling would differ.
	Variant int
	// CurrentRound is the one that is being played, so that its events read the same once it has ended.
	CurrentRound int
	// Until is when a fighter is out, by which a win is told.
	Until pressure.Until
	// InTournament is set for a duel that has no GM, though a drop or a ruling can end it as a GM would.
	InTournament bool
}

// RoundLines is the lines of one round.
type RoundLines struct {
	// Round is 0 for what happened since the last round ended.
	Round int
	Lines []string
}

// Tell returns the events in words, round by round.
func (n Narrator) Tell(events []rules.Event) []RoundLines {
	var rounds []RoundLines
	for len(events) > 0 {
		var round RoundLines
		count := 0
		for count < len(events) && round.Round == 0 {
			if ended, is := events[count].(rules.RoundEnded); is {
				round.Round = ended.Round
			}
			count++
		}
		round.Lines = n.lines(events[:count], round.Round)
		rounds = append(rounds, round)
		events = events[count:]
	}
	return rounds
}

func (n Narrator) lines(events []rules.Event, round int) []string {
	n = n.withWholeTheme()
	// What a GM does between rounds is told alone as well as within one, so its wording must not depend on the round.
	inRound := n
	inRound.Variant += cmp.Or(round, n.CurrentRound)
	teller := inRound.teller()

	var lines []string
	for _, event := range noteFreshChoices(teller.Arrange(events)) {
		if line := cmp.Or(teller.Line(event), n.matchLine(event)); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// RoundName is what a rule set calls a round.
func RoundName(set RuleSet) string { return theme.Rulebook().Word(set.RoundWord()) }

// RoundName is what the theme calls a round.
func (n Narrator) RoundName() string {
	return n.withWholeTheme().Theme.Word(n.Rules.RoundWord())
}

// Opening is a story's first sentence, which sets some fighters against their foes.
func (n Narrator) Opening(fighters, foes rules.Seats) string {
	n = n.withWholeTheme()
	return n.ThemeLine(theme.Opening, 0,
		theme.Cast{theme.Fighters: n.AllInTheme(fighters), theme.Foes: n.AllInTheme(foes)})
}

// StatusOf returns how a fighter stands after the events, or "" if the narrator was not told.
func (n Narrator) StatusOf(seat rules.Seat) rules.Status {
	if !n.Lineup.Has(seat) {
		return ""
	}
	return n.Lineup[seat].Status
}

// All returns the names of some seats as a list.
func (n Narrator) All(seats rules.Seats) string { return grammar.List(n.namesOf(seats)) }

func (n Narrator) namesOf(seats rules.Seats) []string {
	var names []string
	for seat := range seats.All() {
		names = append(names, n.Names[seat])
	}
	return names
}

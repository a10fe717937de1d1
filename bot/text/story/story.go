// Package story puts events into sentences, so that a player can learn the game from them.
// It has the sentences that every rule set shares, and is handed the rest. It knows nothing of Discord.
package story

import (
	"cmp"
	"maps"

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
	// SmallPrint, if set, marks up the explanation of an event, which then has a line of its own below the theme's.
	SmallPrint func(string) string
	Style      Style
	// NumbersFollow is set if the fighters' numbers stand below the story, which then does not say what is left of them.
	NumbersFollow bool
	// EndingFollows is set if a line below the story says who won, so that the story has only the theme's words for it.
	EndingFollows bool
	// Only, if set, leaves out whatever happened between other fighters.
	Only rules.Seats
	// Variant picks the first line of each of the theme's moments. Chance must not, or a retelling would differ.
	Variant int
	// LinesUsed is what the match has used of the theme before the events. It may be nil, and is never changed.
	LinesUsed theme.LinesUsed
	// Until is when a fighter is out, by which a win is told.
	Until pressure.Until
	// Goal is the match's, if it has one.
	Goal pressure.Goal
	// IsSingleStrike is set for a match of one round, which does not reach a limit but simply ends.
	IsSingleStrike bool
	// InTournament is set for a duel that has no GM, though a drop or a ruling can end it as a GM would.
	InTournament bool

	// usedSoFar is LinesUsed plus the lines of the telling that is under way. readyToTell makes it.
	usedSoFar theme.LinesUsed
}

// Style is how much a narrator says of each event.
type Style int

// An event has a line from the theme, and an explanation by the rules.
const (
	// Full has both.
	Full Style = iota
	// Highlights has both for what changes a fight most, and only the explanation of the rest.
	Highlights
	// FactsOnly has only the explanations.
	FactsOnly
	// StoryOnly has only the theme's lines.
	StoryOnly
)

// RoundLines is the lines of one round.
type RoundLines struct {
	// Round is 0 for what happened since the last round ended.
	Round int
	// Moves says what each fighter chose, if that is short enough for the round's heading.
	Moves string
	Lines []string
}

// Tell returns the events in words, round by round.
func (n Narrator) Tell(events []rules.Event) []RoundLines { return n.readyToTell().tell(events) }

// LinesUsedAfter returns what the match has used of the theme once the events have been told too.
func (n Narrator) LinesUsedAfter(events []rules.Event) theme.LinesUsed {
	n = n.readyToTell()
	n.tell(events)
	return n.usedSoFar
}

// readyToTell returns a narrator with a count of lines of its own, which its copies share and raise.
func (n Narrator) readyToTell() Narrator {
	n = n.withWholeTheme()
	n.usedSoFar = theme.LinesUsed{}
	maps.Copy(n.usedSoFar, n.LinesUsed)
	if len(n.Schools) < len(n.Names) {
		n.Schools = n.Theme.SchoolsOf(n.Names)
	}
	return n
}

func (n Narrator) tell(events []rules.Event) []RoundLines {
	var rounds []RoundLines
	teller := n.teller()
	for len(events) > 0 {
		var round RoundLines
		count := 0
		for count < len(events) && round.Round == 0 {
			if ended, is := events[count].(rules.RoundEnded); is {
				round.Round = ended.Round
			}
			count++
		}
		round.Moves = teller.Moves(events[:count])
		for _, event := range noteFreshChoices(teller.Arrange(events[:count])) {
			if line := cmp.Or(teller.Line(event), n.matchLine(event)); line != "" {
				round.Lines = append(round.Lines, line)
			}
		}
		rounds = append(rounds, round)
		events = events[count:]
	}
	return rounds
}

// RoundName is what a rule set calls a round.
func RoundName(l lang.Language, set RuleSet) string {
	return theme.Rulebook(l.Code()).Word(set.RoundWord())
}

// RoundName is what the theme calls a round.
func (n Narrator) RoundName() string {
	return n.Theme.Over(n.Rules.DefaultTheme(n.Code())).Word(n.Rules.RoundWord())
}

// CountRounds says a number of rounds in the rule set's own word.
func CountRounds(l lang.Language, set RuleSet, rounds int) string {
	return l.Say(lang.KeyOf("story.count", set.RoundWord()), lang.Count(rounds))
}

// Opening is a story's first sentence, which sets some fighters against their foes.
func (n Narrator) Opening(fighters, foes rules.Seats) string {
	n = n.readyToTell()
	return n.ThemeLine(theme.Opening, n.castOfSides(fighters, foes))
}

// StatusOf returns how a fighter stands after the events, or "" if the narrator was not told.
func (n Narrator) StatusOf(seat rules.Seat) rules.Status {
	if !n.Lineup.Has(seat) {
		return ""
	}
	return n.Lineup[seat].Status
}

// Name is a fighter's name as the value of a placeholder.
func (n Narrator) Name(placeholder lang.Placeholder, seat rules.Seat) lang.Value {
	return lang.Text(placeholder, n.Names[seat])
}

// All returns the names of some seats as a list.
func (n Narrator) All(seats rules.Seats) string { return n.List(n.namesOf(seats)) }

func (n Narrator) namesOf(seats rules.Seats) []string {
	var names []string
	for seat := range seats.All() {
		names = append(names, n.Names[seat])
	}
	return names
}

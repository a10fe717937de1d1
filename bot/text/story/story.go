// Package story puts events into sentences, so that a player can learn the game
// from them. It knows nothing of Discord, and adds no markup of its own.
package story

import (
	"cmp"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Narrator tells the events of one match.
type Narrator struct {
	// Names is by seat, as the names are to appear.
	Names []string
	// Skills has the name of each seat's skill, as it is to appear. It may be nil.
	Skills []string
	// Weapons and Schools are by seat, and plain text. Whatever they leave out or empty, the theme makes up for.
	Weapons, Schools []string
	// Lineup is how the match stands after the events.
	Lineup rules.Lineup
	// Quote makes a member's text safe for where it is going. Prose, if set, does so for a GM's narration.
	Quote, Prose func(string) string
	// Theme, if nil, is the rule set's default. Escape, if set, makes its text safe, and leaves the spaces around it.
	Theme  *Theme
	Escape func(string) string
	// Beneath, if set, marks up the rules' account of an event, which then has a line of its own below the theme's.
	Beneath func(string) string
	// StoryOnly leaves out those accounts, with their numbers, and all else that is no part of the story.
	StoryOnly bool
	// Variant picks among wordings. Chance must not, or a retelling would differ.
	Variant int
	// RoundAtHand is the one that is being played, so that its events read the same once it has ended.
	RoundAtHand int
	// Until is when a fighter is out, by which a win is told.
	Until pressure.Until
	// Rules names the rule set, whose word for a round an undo is told in.
	Rules rules.Name
	// InTournament is set for a duel that has no GM, though a drop or a ruling can end it as a GM would.
	InTournament bool
}

// Passage is the lines of one round.
type Passage struct {
	// Round is 0 for what happened since the last round ended.
	Round int
	Lines []string
}

// Tell returns the events in words, round by round.
func (n Narrator) Tell(events []rules.Event) []Passage {
	var passages []Passage
	for len(events) > 0 {
		var passage Passage
		count := 0
		for count < len(events) && passage.Round == 0 {
			if ended, is := events[count].(rules.RoundEnded); is {
				passage.Round = ended.Round
			}
			count++
		}
		passage.Lines = n.lines(events[:count], passage.Round)
		passages = append(passages, passage)
		events = events[count:]
	}
	return passages
}

func (n Narrator) lines(events []rules.Event, round int) []string {
	inAnyRound := n
	n.Variant += cmp.Or(round, n.RoundAtHand)
	for _, set := range ruleSets {
		if set.gather != nil {
			events = set.gather(n, events)
		}
	}
	var lines []string
	for _, event := range noteFreshChoices(events) {
		// What a GM does between rounds is told alone as well as within one, and must read the same.
		inAnyRound.Theme = n.Theme.For(n.Rules)
		if line := cmp.Or(n.line(event), inAnyRound.matchLine(event)); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// line puts a rule set's event into words, or returns "" for a silent one or any other.
func (n Narrator) line(event rules.Event) string {
	own := n.Theme
	for _, set := range ruleSets {
		n.Theme = own.For(set.name)
		if line := set.line(n, event); line != "" {
			return line
		}
	}
	return ""
}

// RoundName is what a rule set calls a round.
func RoundName(name rules.Name) string { return theme.Rulebook().Word(ruleSetNamed(name).roundWord) }

// RoundName is what the theme calls a round.
func (n Narrator) RoundName() string {
	return n.Theme.For(n.Rules).Word(ruleSetNamed(n.Rules).roundWord)
}

// Opening is a story's first sentence, which sets some fighters against their foes.
func (n Narrator) Opening(fighters, foes rules.Seats) string {
	n.Theme = n.Theme.For(n.Rules)
	return n.tell(theme.Opening, 0, theme.Cast{theme.Fighters: n.allInTheme(fighters), theme.Foes: n.allInTheme(foes)})
}

// statusOf returns how a fighter stands after the events, or "" if the narrator was not told.
func (n Narrator) statusOf(seat rules.Seat) rules.Status {
	if !n.Lineup.Has(seat) {
		return ""
	}
	return n.Lineup[seat].Status
}

// All returns the names of some seats as a list.
func (n Narrator) All(seats rules.Seats) string { return List(n.namesOf(seats)) }

func (n Narrator) namesOf(seats rules.Seats) []string {
	var names []string
	for seat := range seats.All() {
		names = append(names, n.Names[seat])
	}
	return names
}

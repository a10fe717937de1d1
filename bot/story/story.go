// Package story puts events into sentences, so that a player can learn the game
// from them. It knows nothing of Discord, and adds no markup of its own.
package story

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Narrator tells the events of one match.
type Narrator struct {
	// Names is by seat, as the names are to appear.
	Names []string
	// Skills has the name of each seat's skill, as it is to appear. It may be nil.
	Skills []string
	// Lineup is how the match stands after the events.
	Lineup rules.Lineup
	// Quote makes a member's text safe for where it is going. Prose, if set, does so for a GM's narration.
	Quote, Prose func(string) string
	// Variant picks among wordings. Chance must not, or a retelling would differ.
	Variant int
	// Until is when a fighter is out, by which a win is told.
	Until pressure.Until
	// Rules names the rule set, whose word for a round an undo is told in.
	Rules rules.Name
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
	n.Variant += round
	for _, set := range ruleSets {
		if set.gather != nil {
			events = set.gather(n, events)
		}
	}
	var lines []string
	for _, event := range noteFreshChoices(events) {
		if line := n.line(event); line != "" {
			lines = append(lines, line)
			if len(n.Lineup) > 2 {
				n.Variant++ // A group's round has like events in a row, which should not read alike.
			}
		}
	}
	return lines
}

// line puts an event into words, or returns "" for a silent one.
func (n Narrator) line(event rules.Event) string {
	for _, set := range ruleSets {
		if line := set.line(n, event); line != "" {
			return line
		}
	}
	return n.matchLine(event)
}

// RoundName is what a rule set calls a round.
func RoundName(name rules.Name) string { return ruleSetNamed(name).roundName }

// pick returns the wording of this narrator's variant.
func (n Narrator) pick(wordings ...string) string { return wordings[n.Variant%len(wordings)] }

// statusOf returns how a fighter stands after the events, or "" if the narrator was not told.
func (n Narrator) statusOf(seat rules.Seat) rules.Status {
	if !n.Lineup.Has(seat) {
		return ""
	}
	return n.Lineup[seat].Status
}

// All returns the names of some seats as a list.
func (n Narrator) All(seats rules.Seats) string {
	var names []string
	for seat := range seats.All() {
		names = append(names, n.Names[seat])
	}
	return List(names)
}

// Package story puts events into sentences, so that a player can learn the game
// from them. It knows nothing of Discord, and adds no markup of its own.
package story

import (
	"fmt"
	"strings"

	"duelbot/rules"
	"duelbot/rules/match"
)

// Narrator tells the events of one match.
type Narrator struct {
	// Names is by seat, as the names are to appear.
	Names []string
	// Lineup is how the match stands after the events.
	Lineup rules.Lineup
	// Quote makes a GM's narration safe for where it is going.
	Quote func(string) string
	// Variant picks among wordings. Chance must not, or a retelling would differ.
	Variant int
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
		passages, events = append(passages, passage), events[count:]
	}
	return passages
}

func (n Narrator) lines(events []rules.Event, round int) []string {
	n.Variant += round
	for _, set := range ruleSets {
		if set.gather != nil {
			events = set.gather(events)
		}
	}
	var lines []string
	for _, event := range events {
		if line := n.line(event); line != "" {
			lines = append(lines, line)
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

func (n Narrator) pick(wordings ...string) string { return wordings[n.Variant%len(wordings)] }

// List joins names as a sentence does.
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Title returns a word of the rules with a capital.
func Title[Word ~string](word Word) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}

// Count puts a number before a noun that takes a plain s.
func Count(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

// All returns the names of some seats as a list.
func (n Narrator) All(seats rules.Seats) string {
	var names []string
	for seat := range seats.All() {
		names = append(names, n.Names[seat])
	}
	return List(names)
}

func change(c rules.Change) string {
	if c.From == c.To {
		return fmt.Sprint("stays at ", c.To)
	}
	return fmt.Sprintf("%d → %d", c.From, c.To)
}

func (n Narrator) matchLine(event rules.Event) string {
	switch e := event.(type) {
	case match.Left:
		return fmt.Sprintf(map[match.Ending]string{
			match.ByYield: "🏳️ %s yields.",
			match.OnTime:  "⏰ %s is out of time, and forfeits.",
			match.ByGM:    "🎭 The GM takes %s out of the fight.",
		}[e.Why], n.Names[e.Seat])
	case match.Joined:
		return fmt.Sprintf("🎭 The GM brings %s into the fight.", n.Names[e.Seat])
	case match.Assigned:
		return fmt.Sprintf("🎭 %s changes hands.", n.Names[e.Seat])
	case match.Forced:
		return fmt.Sprintf("🎭 The GM has the bot choose for %s.", n.All(e.Seats))
	case match.Said:
		if e.Text == "" {
			return "📜 (words since forgotten)"
		}
		return "📜 " + n.Quote(e.Text)
	case rules.StatSet:
		if e.Veiled {
			return fmt.Sprintf("🎭 The GM changes %s's %s.", n.Names[e.Seat], e.Stat)
		}
		return fmt.Sprintf("🎭 The GM sets %s's %s: %s.", n.Names[e.Seat], e.Stat, change(e.Change))
	case match.Undone:
		line := fmt.Sprintf("↩️ The GM undoes round %d: it starts over, with fresh choices.", e.Round)
		if e.BlindsShown {
			line += " Mind that both blinds were shown when the duel ended."
		}
		return line
	case match.Ended:
		return n.Ending(e)
	}
	return ""
}

// Ending says who won, and how.
func (n Narrator) Ending(end match.Ended) string {
	if end.Winner == rules.NoSide {
		return map[match.Ending]string{
			match.ByDefeat:     "🤝 Nobody is left standing: a draw.",
			match.ByEscape:     "💨 After the escape, nobody holds the field: a draw.",
			match.AtRoundLimit: "🤝 The round limit is reached: a draw.",
			match.OnTime:       "⏰ Everyone ran out of time. Nobody wins.",
			match.ByGM:         "🎭 The GM ends the duel, without a winner.",
			match.Abandoned:    "🕸️ The duel is closed as abandoned. Nobody wins.",
		}[end.Why]
	}
	side := n.Lineup.OnSide(end.Winner)
	winners, s := n.All(side), ""
	if side.Len() == 1 {
		s = "s"
	}
	return fmt.Sprintf(map[match.Ending]string{
		match.ByDefeat:     "🏆 %s win%s!",
		match.ByYield:      "🏆 %s win%s by a yield.",
		match.ByEscape:     "💨 The fight ends in an escape. %s hold%s the field.",
		match.AtRoundLimit: "🏆 The round limit is reached, and %s win%s on tokens.",
		match.OnTime:       "⏰ %s win%s on time.",
		match.ByGM:         "🎭 The GM ends the duel: %s win%s.",
	}[end.Why], winners, s)
}

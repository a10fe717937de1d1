package story

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// leavingFormats takes the name of the fighter who leaves.
var leavingFormats = map[match.Ending]string{
	match.ByYield:  "🏳️ %s yields.",
	match.OnTime:   "⏰ %s is out of time, and forfeits.",
	match.ByGM:     "🎭 The GM takes %s out of the fight.",
	match.ByEscape: "🏃 %s gets away, at the GM's word.",
}

// matchLine tells the events that belong to no one rule set.
func (n Narrator) matchLine(event rules.Event) string {
	switch e := event.(type) {
	case match.Left:
		return fmt.Sprintf(leavingFormats[e.Why], n.Names[e.Seat])
	case match.Routed:
		return fmt.Sprintf("🏳️ With a vital fighter lost, the rest of that side gives up: %s.", n.All(e.Seats))
	case match.Joined:
		return fmt.Sprintf("🎭 The GM brings %s into the fight.", n.Names[e.Seat])
	case match.Assigned:
		return n.assigned(e)
	case Remark:
		return string(e)
	case match.Forced:
		return fmt.Sprintf("🎭 The GM has the bot choose for %s.", n.All(e.Seats))
	case match.Said:
		if e.Text == "" {
			return "📜 (words since forgotten)"
		}
		if n.Prose != nil {
			return "📜 " + n.Prose(e.Text)
		}
		return "📜 " + n.Quote(e.Text)
	case rules.StatSet:
		return n.statSet(e)
	case freshChoices:
		return "🔄 Any sealed choice is void: everyone chooses again."
	case match.Undone:
		return n.undone(e)
	case match.Ended:
		return n.Ending(e)
	}
	return ""
}

// Remark is a line of the caller's own among the events, which is told as it is.
type Remark string

// Kind implements rules.Event.
func (Remark) Kind() rules.EventKind { return "remark" }

func (n Narrator) assigned(e match.Assigned) string {
	switch {
	case e.ToBot:
		return fmt.Sprintf("🎭 %s changes hands, and the bot plays them now.", n.Names[e.Seat])
	case e.To != "":
		return fmt.Sprintf("🎭 %s changes hands, and %s plays them now.", n.Names[e.Seat], n.Quote(e.To))
	}
	return fmt.Sprintf("🎭 %s changes hands.", n.Names[e.Seat])
}

func (n Narrator) statSet(e rules.StatSet) string {
	name := n.Names[e.Seat]
	if e.Veiled {
		return fmt.Sprintf("🎭 The GM changes %s's %s.", name, e.Stat)
	}
	line := fmt.Sprintf("🎭 The GM sets %s's %s: %s.", name, e.Stat, change(e.Change))
	if e.Stat == rules.HealthStat && e.Change.To == 0 {
		line += fmt.Sprintf(" %s is down.", name)
	}
	return line
}

func (n Narrator) undone(e match.Undone) string {
	round := fmt.Sprint(strings.ToLower(RoundName(n.Rules)), " ", e.Round)
	line := fmt.Sprintf("↩️ The GM undoes %s: it starts over, with fresh choices.", round)
	if e.Unplayed {
		line = fmt.Sprintf("↩️ The GM takes back the changes to %s: it starts over, with fresh choices.", round)
	}
	if e.BlindsShown {
		line += " Mind that both blinds were shown when the duel ended."
	}
	return line
}

// freshChoices follows a GM's change that has everyone choose again.
type freshChoices struct{}

func (freshChoices) Kind() rules.EventKind { return "fresh_choices" }

// noteFreshChoices adds a freshChoices if the events end on such a change, and so are told while it matters.
func noteFreshChoices(events []rules.Event) []rules.Event {
	if len(events) == 0 || !voidsChoices(events[len(events)-1]) {
		return events
	}
	return append(slices.Clip(events), freshChoices{})
}

func voidsChoices(event rules.Event) bool {
	switch e := event.(type) {
	case rules.StatSet, match.Joined:
		return true
	case match.Left:
		return e.Why == match.ByGM || e.Why == match.ByEscape
	}
	return false
}

// noWinnerLines tells each ending that nobody wins.
var noWinnerLines = map[match.Ending]string{
	match.ByDefeat:     "🤝 Nobody is left standing: a draw.",
	match.ByEscape:     "💨 After the escape, nobody holds the field: a draw.",
	match.AtRoundLimit: "🤝 The round limit is reached: a draw.",
	match.OnTime:       "⏰ Everyone ran out of time. Nobody wins.",
	match.ByGM:         "🎭 The GM ends the duel, without a winner.",
	match.Abandoned:    "🕸️ The duel is closed as abandoned. Nobody wins.",
}

// winnerFormats takes the winners' names, and then the ending of the verb: "s" for one winner.
var winnerFormats = map[match.Ending]string{
	match.ByDefeat:     "🏆 %s win%s!",
	match.ByYield:      "🏆 %s win%s by a yield.",
	match.ByEscape:     "💨 The fight ends in an escape. %s hold%s the field.",
	match.AtRoundLimit: "🏆 The round limit is reached, and %s win%s on tokens.",
	match.OnTime:       "⏰ %s win%s on time.",
	match.ByGM:         "🎭 The GM ends the duel: %s win%s.",
}

// shortWinFormats take the place of the one for a defeat, in a fight that stops short of the last blow.
var shortWinFormats = map[pressure.Until]string{
	pressure.UntilFirstBlood: "🏆 %s win%s by first blood!",
	pressure.UntilBloodied:   "🏆 %s win%s the duel until bloodied!",
}

// Ending says who won, and how.
func (n Narrator) Ending(end match.Ended) string {
	if end.Winner == rules.NoSide {
		return noWinnerLines[end.Why]
	}
	side := n.Lineup.OnSide(end.Winner)
	verbEnding := ""
	if side.Len() == 1 {
		verbEnding = "s"
	}
	format := winnerFormats[end.Why]
	if short, stopsShort := shortWinFormats[n.Until]; stopsShort && end.Why == match.ByDefeat {
		format = short
	}
	return fmt.Sprintf(format, n.All(side), verbEnding)
}

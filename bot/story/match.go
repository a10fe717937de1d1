package story

import (
	"fmt"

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
		if e.Unplayed {
			line = fmt.Sprintf("↩️ The GM takes back the changes to round %d: it starts over, with fresh choices.", e.Round)
		}
		if e.BlindsShown {
			line += " Mind that both blinds were shown when the duel ended."
		}
		return line
	case match.Ended:
		return n.Ending(e)
	}
	return ""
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

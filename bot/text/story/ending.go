package story

import (
	"fmt"
	"strings"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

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
	isStopped := n.InTournament && end.Why == match.ByGM
	if end.Winner == rules.NoSide {
		if isStopped {
			return "🏟️ The duel is stopped, without a winner."
		}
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
	if isStopped {
		format = "🏟️ The duel is stopped, and %s win%s it."
	}
	return fmt.Sprintf(format, n.All(side), verbEnding)
}

func (n Narrator) ended(end match.Ended) string {
	icon, account, _ := strings.Cut(n.Ending(end), " ")
	if end.Winner == rules.NoSide {
		return n.say(icon, n.tell(theme.NoWinner, 0, nil), account)
	}
	winners := n.Lineup.OnSide(end.Winner)
	if standing := winners & n.Lineup.InFight(); standing != 0 {
		winners = standing // Those who are down, or gone, are in no state to hold the field.
	}
	if winners.Len() == 1 {
		return n.say(icon, n.about(theme.Victory, winners.First()), account)
	}
	return n.say(icon, n.ofSeveral(theme.GroupVictory, winners), account)
}

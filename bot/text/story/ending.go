package story

import (
	"fmt"
	"strings"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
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

// earlyEndings has the words for each way that a fight can stop short of the last blow.
var earlyEndings = map[pressure.Until]struct{ name, rule, winFormat string }{
	pressure.UntilFirstBlood: {
		name:      "to first blood",
		rule:      "**To first blood:** whoever takes any damage is beaten.",
		winFormat: "🏆 %s win%s by first blood!",
	},
	pressure.UntilBloodied: {
		name:      "until bloodied",
		rule:      "**Until bloodied:** whoever is hit to half health or less is beaten.",
		winFormat: "🏆 %s win%s the duel until bloodied!",
	},
}

// UntilName names a fight that stops short of the last blow. For any other it returns "".
func UntilName(l lang.Language, until pressure.Until) string { return earlyEndings[until].name }

// UntilRule explains such a fight in a sentence, under a heading in bold. For any other it returns "".
func UntilRule(until pressure.Until) string { return earlyEndings[until].rule }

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
	if short, stopsShort := earlyEndings[n.Until]; stopsShort && end.Why == match.ByDefeat {
		format = short.winFormat
	}
	if isStopped {
		format = "🏟️ The duel is stopped, and %s win%s it."
	}
	return fmt.Sprintf(format, n.All(side), verbEnding)
}

func (n Narrator) ended(end match.Ended) string {
	icon, explanation, _ := strings.Cut(n.Ending(end), " ")
	if end.Winner == rules.NoSide {
		return n.Describe(icon, n.ThemeLine(theme.NoWinner, 0, nil), explanation)
	}
	winners := n.Lineup.OnSide(end.Winner)
	if standing := winners & n.Lineup.InFight(); standing != 0 {
		winners = standing // Those who are down, or gone, are in no state to hold the field.
	}
	if winners.Len() == 1 {
		return n.Describe(icon, n.About(theme.Victory, winners.First()), explanation)
	}
	return n.Describe(icon, n.ofSeveral(theme.GroupVictory, winners), explanation)
}

package story

import (
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// aftermaths has the theme's word for each margin, and its moment. A margin that is a secret has no word.
var aftermaths = map[match.Margin]struct {
	word   theme.Word
	moment theme.Moment
}{
	match.CleanWin:  {theme.CleanWin, theme.AfterCleanWin},
	match.CostlyWin: {theme.CostlyWin, theme.AfterCostlyWin},
	match.NarrowWin: {theme.NarrowWin, theme.AfterNarrowWin},
	"":              {moment: theme.AfterWin},
}

// Aftermath says in the theme's words how well the winners have come off, and what the table can make of that.
// It is "" if nobody has won the fight itself, as after a forfeit on time, or if agreed terms say what follows.
func (n Narrator) Aftermath(end match.Ended, margin match.Margin) string {
	if end.Winner == rules.NoSide || end.Why == match.OnTime || end.Why == match.OnTerms || n.isStopped(end) {
		return ""
	}
	n = n.readyToTell()
	told, winners := aftermaths[margin], n.Lineup.OnSide(end.Winner)
	if end.Why == match.ByGoal {
		told.moment = goalEndings[n.Goal.Kind].followUp // The losers are not beaten, so nothing can be asked of them.
	}
	cast := n.castOfSides(winners, n.Lineup.All()&^winners)
	word, line := lang.Text("Margin", n.Theme.Word(told.word)), lang.Text("Line", n.ThemeLine(told.moment, cast))
	// Nothing can be asked of a loser who has got away.
	switch hasLoser := end.Why != match.ByEscape; {
	case margin != "" && hasLoser:
		return n.Say("ending.aftermath", word, line)
	case margin != "":
		return n.Say("ending.aftermath_without_line", word)
	case hasLoser:
		return n.Say("ending.aftermath_without_margin", line)
	}
	return ""
}

package story

import (
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// endingWords is how one way to end is told. The entry of a win takes the Winners, and their Count.
type endingWords struct {
	icon string
	key  lang.Key
}

// endingsWithoutWinner tells each ending that nobody wins.
var endingsWithoutWinner = map[match.Ending]endingWords{
	match.ByDefeat:     {"🤝", "ending.nobody_standing"},
	match.ByEscape:     {"💨", "ending.nobody_holds_the_field"},
	match.AtRoundLimit: {"🤝", "ending.draw_at_limit"},
	match.OnTime:       {"⏰", "ending.all_out_of_time"},
	match.ByGM:         {"🎭", "ending.by_gm_without_winner"},
	match.OnTerms:      {"🕊️", "offer.ending.truce"},
	match.Abandoned:    {"🕸️", "ending.abandoned"},
}

var endingsWithWinner = map[match.Ending]endingWords{
	match.ByDefeat:     {"🏆", "ending.win"},
	match.ByYield:      {"🏆", "ending.win_by_yield"},
	match.OnTerms:      {"🏆", "offer.ending.win"},
	match.ByEscape:     {"💨", "ending.win_by_escape"},
	match.AtRoundLimit: {"🏆", "ending.win_at_limit"},
	match.OnTime:       {"⏰", "ending.win_on_time"},
	match.ByGM:         {"🎭", "ending.win_by_gm"},
}

// earlyEndings has the entries for each way that a fight can stop short of the last blow.
var earlyEndings = map[pressure.Until]struct{ name, rule, win lang.Key }{
	pressure.UntilFirstBlood: {"ending.first_blood.name", "ending.first_blood.rule", "ending.first_blood.win"},
	pressure.UntilBloodied:   {"ending.bloodied.name", "ending.bloodied.rule", "ending.bloodied.win"},
}

// UntilName names a fight that stops short of the last blow. For any other it returns "".
func UntilName(l lang.Language, until pressure.Until) string {
	if early, stopsShort := earlyEndings[until]; stopsShort {
		return l.Say(early.name)
	}
	return ""
}

// UntilRule explains such a fight in a sentence, under a heading in bold. For any other it returns "".
func UntilRule(l lang.Language, until pressure.Until) string {
	if early, stopsShort := earlyEndings[until]; stopsShort {
		return l.Say(early.rule)
	}
	return ""
}

// Ending says who won, and how.
func (n Narrator) Ending(end match.Ended) string { return grammar.Sentences(n.iconAndEnding(end)) }

// isStopped holds for a tournament's duel that a drop or a ruling has ended.
func (n Narrator) isStopped(end match.Ended) bool { return n.InTournament && end.Why == match.ByGM }

func (n Narrator) iconAndEnding(end match.Ended) (icon, ending string) {
	isStopped := n.isStopped(end)
	endsSingleStrike := n.IsSingleStrike && end.Why == match.AtRoundLimit
	if end.Winner == rules.NoSide {
		if isStopped {
			return "🏟️", n.Say("ending.stopped_without_winner")
		}
		words := endingsWithoutWinner[end.Why]
		if endsSingleStrike {
			words.key = "ending.single_strike.draw"
		}
		return words.icon, n.Say(words.key)
	}
	words := endingsWithWinner[end.Why]
	if early, stopsShort := earlyEndings[n.Until]; stopsShort && end.Why == match.ByDefeat {
		words.key = early.win
	}
	if endsSingleStrike {
		words.key = "ending.single_strike.win"
	}
	if byGoal, _, is := n.endingByGoal(end); is {
		words = byGoal
	}
	if isStopped {
		words = endingWords{"🏟️", "ending.stopped_with_winner"}
	}
	winners := n.Lineup.OnSide(end.Winner)
	return words.icon, n.Say(words.key, lang.Text("Winners", n.All(winners)), lang.Count(winners.Len()))
}

func (n Narrator) ended(end match.Ended) string {
	icon, explanation := n.iconAndEnding(end)
	if n.EndingFollows {
		icon, explanation = "", ""
	}
	if end.Why == match.OnTerms {
		return n.EventLine(icon, explanation, "") // The terms say how it ends, and a theme's line could contradict them.
	}
	if end.Winner == rules.NoSide {
		return n.EventLine(icon, n.ThemeLine(theme.NoWinner, nil), explanation)
	}
	winners := n.Lineup.OnSide(end.Winner)
	if standing := winners & n.Lineup.InFight(); standing != 0 {
		winners = standing // Those who are down, or gone, are in no state to hold the field.
	}
	if _, moment, is := n.endingByGoal(end); is {
		foes := n.Lineup.All() &^ n.Lineup.OnSide(end.Winner)
		return n.EventLine(icon, n.ThemeLine(moment, n.castOfSides(winners, foes)), explanation)
	}
	if winners.Len() == 1 {
		return n.EventLine(icon, n.About(theme.Victory, winners.First()), explanation)
	}
	return n.EventLine(icon, n.ofSeveral(theme.GroupVictory, winners), explanation)
}

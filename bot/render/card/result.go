package card

import (
	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// result says who won, how, and after how long.
func (s *scene) result() string {
	ending := Ending(s.Language, s.Heading)
	if s.Rounds == 0 || s.Options.IsSingleStrike() {
		return ending
	}
	return ending + " " + s.Say("card.it_took", lang.Text("Rounds", story.CountRounds(s.Language, s.ruleSet, s.Rounds)))
}

// Ending says who won a finished duel, and how.
func Ending(l lang.Language, d duel.Heading) string {
	length := markdown.GroupNameLength
	if len(d.Fighters) > 4 {
		length = markdown.CrowdedNameLength
	}
	narrator := story.Narrator{
		Language: l, Names: markdown.BoldNames(d.Names(), length),
		Until: untilOf(d.Outcome), Goal: d.Goal, InTournament: d.TournamentName != "",
		IsSingleStrike: d.Rounds == 1 && match.Ending(d.Ending) == match.AtRoundLimit,
	}
	ended := match.Ended{Winner: rules.NoSide, Why: match.Ending(d.Ending)}
	for _, f := range d.Fighters {
		narrator.Lineup = append(narrator.Lineup, rules.Standing{Side: f.Side})
		if f.Result == duel.Won {
			ended.Winner = f.Side
		}
	}
	return narrator.Ending(ended)
}

// HowFought gives a finished duel's rule set and length.
func HowFought(l lang.Language, name rules.Name, outcome duel.Outcome) string {
	rules := lang.Text("Rules", string(name))
	length := lang.Text("Rounds", story.CountRounds(l, rulesets.Must(name), outcome.Rounds))
	if until := story.UntilName(l, untilOf(outcome)); until != "" {
		return l.Say("card.fought_until", rules, lang.Text("Until", until), length)
	}
	return l.Say("card.fought", rules, length)
}

// untilOf reads a finished duel's Until. One that is empty is pressure.UntilDown.
func untilOf(outcome duel.Outcome) pressure.Until {
	var until pressure.Until
	_ = until.UnmarshalText([]byte(outcome.Until))
	return until
}

// consequences is what the table takes back to its own game from a finished duel.
func (s *scene) consequences() []string {
	if s.Phase != duel.Finished {
		return nil
	}
	ended := match.Ended{Winner: s.Match.Winner, Why: s.Match.Ending}
	return grammar.NonEmpty(append(s.hitPointsResult(), s.narrator(nameLength(s.Heading)).Aftermath(ended, s.Margin)))
}

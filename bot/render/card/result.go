package card

import (
	"fmt"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// result says who won, how, and after how long.
func result(heading duel.Heading) string {
	if heading.Rounds == 0 {
		return Ending(lang.English(), heading)
	}
	return fmt.Sprintf("%s It took %s.", Ending(lang.English(), heading), story.CountRounds(lang.English(), rulesets.Must(heading.Rules), heading.Rounds))
}

// Ending says who won a finished duel, and how.
func Ending(l lang.Language, d duel.Heading) string {
	length := markdown.GroupNameLength
	if len(d.Fighters) > 4 {
		length = markdown.CrowdedNameLength
	}
	narrator := story.Narrator{
		Names: markdown.BoldNames(d.Names(), length), Until: untilOf(d.Outcome), InTournament: d.TournamentName != "",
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
	kind := string(name)
	if until := story.UntilName(lang.English(), untilOf(outcome)); until != "" {
		kind += " " + until
	}
	return fmt.Sprintf("%s, %s", kind, story.CountRounds(lang.English(), rulesets.Must(name), outcome.Rounds))
}

// untilOf reads a finished duel's Until. One that is empty is pressure.UntilDown.
func untilOf(outcome duel.Outcome) pressure.Until {
	var until pressure.Until
	_ = until.UnmarshalText([]byte(outcome.Until))
	return until
}

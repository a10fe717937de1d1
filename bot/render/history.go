package render

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/bot/service/history"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// History renders a page of finished duels.
func History(list history.List) Message {
	if list.Page.Total == 0 {
		return Notice("No finished duel fits that here. `/duel start` begins one, and `/duel list` shows those under way.")
	}
	var lines []string
	var options []discordgo.SelectMenuOption
	for _, item := range list.Duels {
		if item.Outline != nil {
			lines = append(lines, outlineLine(*item.Outline))
			continue
		}
		d := *item.Heading
		lines = append(lines, historyLine(d))
		label := fmt.Sprintf("#%d %s", d.ID, strings.Join(d.Names(), ", "))
		options = append(options, discordgo.SelectMenuOption{
			Label: clip(plainText(label), maxOptionText),
			Value: fmt.Sprint(d.ID),
		})
	}
	message := Message{Embed: privateEmbed(story.Count(list.Page.Total, "finished duel"), lines)}
	if options != nil {
		message.addSelect(control.Standalone(control.OpenChronicle, ""), "Open one, round by round", options)
	}
	message.addPager(list.Page.Number, list.Page.Pages, func(page int) control.Control {
		query := list.Query
		query.Page = page
		return control.ToHistory(query)
	})
	return message
}

func historyLine(d duel.Heading) string {
	line := fmt.Sprintf("**#%d** %s · %s · %s\n%s",
		d.ID, versus(d), howFought(d.Rules, d.Outcome), when(d.EndedAt), verdict(d))
	return strings.TrimSpace(line + " " + billing(d))
}

// countRounds says a number of rounds in the rule set's own word.
func countRounds(name rules.Name, rounds int) string {
	return story.Count(rounds, strings.ToLower(story.RoundName(name)))
}

func verdict(d duel.Heading) string {
	length := groupName
	if len(d.Fighters) > 4 {
		length = crowdedName
	}
	narrator := story.Narrator{
		Names: boldNames(d.Names(), length), Until: untilOf(d.Outcome), InTournament: d.TournamentName != "",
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

// Package past renders the list of finished duels, and a player's stats.
package past

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/history"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Duel renders one page, from 0, of a duel round by round, with its files if it comes with any.
func Duel(l lang.Language, account history.Account, page int) (render.Message, error) {
	if account.Outline != nil {
		return outlineAlone(l, *account.Outline), nil
	}
	if account.Files == nil {
		return card.Chronicle(l, account.Chronicle, page), nil
	}
	return card.ChronicleWithFiles(l, account, page)
}

// Duels renders a page of finished duels.
func Duels(l lang.Language, list history.List) render.Message {
	if list.Page.Total == 0 {
		return render.Notice(l.Say("past.no_duels"))
	}
	var lines []string
	var options []discordgo.SelectMenuOption
	for _, item := range list.Duels {
		if item.Outline != nil {
			lines = append(lines, outlineLine(l, *item.Outline))
			continue
		}
		d := *item.Heading
		lines = append(lines, historyLine(l, d))
		label := fmt.Sprintf("#%d %s", d.ID, strings.Join(d.Names(), ", "))
		options = append(options, discordgo.SelectMenuOption{
			Label: markdown.Clip(markdown.PlainText(label), render.MaxOptionText),
			Value: fmt.Sprint(d.ID),
		})
	}
	title := l.Say("past.finished_duels", lang.Count(list.Page.Total))
	message := render.Message{Embed: render.PrivateEmbed(title, lines)}
	if options != nil {
		message.AddSelect(control.Standalone(control.OpenChronicle, ""), l.Say("past.open_one"), options)
	}
	message.AddPager(l, list.Page.Number, list.Page.Pages, func(page int) control.Control {
		query := list.Query
		query.Page = page
		return control.ToHistory(query)
	})
	return message
}

func historyLine(l lang.Language, d duel.Heading) string {
	line := fmt.Sprintf("**#%d** %s · %s · %s\n%s",
		d.ID, card.Versus(l, d), card.HowFought(l, d.Rules, d.Outcome), markdown.RelativeTime(d.EndedAt), card.Ending(l, d))
	return strings.TrimSpace(line + " " + card.TournamentLine(l, d))
}

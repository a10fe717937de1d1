package menu

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/past"
	"duelbot/bot/service/history"
	"duelbot/bot/service/play"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Duels renders a member's open duels, which lead to their panels, and the latest that they have finished.
func Duels(l lang.Language, chosen rules.Name, list play.List, finished []history.Item) render.Message {
	var open, over []discordgo.SelectMenuOption
	for _, d := range list.Duels {
		switch {
		case d.Mine && d.WaitsForMe:
			open = append(open, duelOption(l, chosen, d.Heading, l.Say("menu.waits_for_you")))
		case d.Mine:
			open = append(open, duelOption(l, chosen, d.Heading, l.Say("menu.waits_for_others")))
		}
	}
	for _, item := range finished {
		if item.Heading != nil {
			over = append(over, duelOption(l, chosen, *item.Heading, l.Date(item.Heading.EndedAt.Time().UTC())))
		}
	}
	message := render.Notice(duelsSummary(l, list.Mine, list.WaitingForMe))
	if more := list.Mine - len(open); more > 0 {
		message.Content += "\n" + markdown.Subtext(l.Say("menu.more_duels", lang.Count(more)))
	}
	message.Files = []render.File{} // This removes the files of a finished duel, from which Back leads here.
	if open != nil {
		message.AddSelect(control.Standalone(control.ShowOpenDuel, ""), l.Say("menu.pick_open_duel"), open)
	}
	if over != nil {
		message.AddSelect(control.Standalone(control.ShowPastDuel, ""), l.Say("menu.pick_past_duel"), over)
	}
	message.AddButtons(backButton(l, control.ShowMenu, chosen))
	return message
}

func duelsSummary(l lang.Language, open, waiting int) string {
	switch {
	case waiting > 0:
		return l.Say("menu.duels_waiting", lang.Count(waiting))
	case open > 0:
		return l.Say("menu.none_waiting")
	}
	return l.Say("menu.none_open")
}

func duelOption(l lang.Language, chosen rules.Name, d duel.Heading, description string) discordgo.SelectMenuOption {
	label := l.Say("menu.duel", lang.Number("Duel", d.ID), lang.Text("Fighters", strings.Join(d.Names(), ", ")))
	return option(label, description, control.SpellListedDuel(chosen, d.ID), false)
}

// PastDuel renders the first page of a finished duel, with Back and, for a duel of two, Review.
func PastDuel(l lang.Language, chosen rules.Name, account history.Account) (render.Message, error) {
	message, err := past.Duel(l, account, 0)
	var buttons []discordgo.MessageComponent
	if d := account.Chronicle; len(d.Fighters) == 2 {
		review := control.Control{Action: control.Review, Press: duel.Press{Duel: d.ID, Seat: rules.NoSeat}}
		buttons = append(buttons, render.Button(l.Say("button.review"), render.Grey, review))
	}
	message.AddButtons(append(buttons, backButton(l, control.ShowDuels, chosen))...)
	return message, err
}

package menu

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/lang"
)

const (
	// maxOptions is the most that Discord takes in a select.
	maxOptions = 25
	// PageLength leaves room in a select for the option that leads to the next page.
	PageLength = maxOptions - 1
)

func backButton(l lang.Language, to control.Action, chosen rules.Name) discordgo.Button {
	return render.Button(l.Say("button.back"), render.Grey, control.InMenu(to, chosen))
}

// option returns one of a select's. Its value stands for the whole argument of the select's control.
func option(label, description, value string, isCurrent bool) discordgo.SelectMenuOption {
	fit := func(text string) string { return markdown.Clip(markdown.PlainText(text), render.MaxOptionText) }
	return discordgo.SelectMenuOption{Label: fit(label), Description: fit(description), Value: value, Default: isCurrent}
}

// moreOption ends a page, from 0, of a long select. Its value leads to the next page, or from the last to the first.
func moreOption(l lang.Language, page, pages int, value string) discordgo.SelectMenuOption {
	position := l.Say("menu.page", lang.Number("Page", page+1), lang.Number("Pages", pages))
	return option(l.Say("menu.more"), position, value, false)
}

func addUserSelect(m *render.Message, does control.Control, placeholder string) {
	members := discordgo.SelectMenu{MenuType: discordgo.UserSelectMenu, CustomID: does.String(), Placeholder: placeholder}
	m.Rows = append(m.Rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{members}})
}

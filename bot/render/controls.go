package render

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/render/control"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// The colours of a button.
const (
	Blue  = discordgo.PrimaryButton
	Grey  = discordgo.SecondaryButton
	Green = discordgo.SuccessButton
	Red   = discordgo.DangerButton
)

// AddButtons adds rows that hold the buttons.
func (m *Message) AddButtons(buttons ...discordgo.MessageComponent) {
	for row := range slices.Chunk(buttons, ButtonsPerRow) {
		m.Rows = append(m.Rows, discordgo.ActionsRow{Components: row})
	}
}

// FitRows packs the buttons after their first row into full rows, if there are more rows than Discord takes.
// If that is not enough, it leaves out as many of the spare ones as it must, in their order.
// Selects must come before all buttons.
func (m *Message) FitRows(spare ...control.Control) {
	if len(m.Rows) <= maxRows {
		return
	}
	kept := 1 + slices.IndexFunc(m.Rows, func(row discordgo.ActionsRow) bool {
		return row.Components[0].Type() == discordgo.ButtonComponent
	})
	var buttons []discordgo.MessageComponent
	for _, row := range m.Rows[kept:] {
		buttons = append(buttons, row.Components...)
	}
	for _, does := range spare {
		if len(buttons) > (maxRows-kept)*ButtonsPerRow {
			buttons = slices.DeleteFunc(buttons, func(button discordgo.MessageComponent) bool {
				return button.(discordgo.Button).CustomID == does.String()
			})
		}
	}
	m.Rows = m.Rows[:kept]
	m.AddButtons(buttons...)
}

// AddSelect adds a row that holds a select menu.
func (m *Message) AddSelect(does control.Control, placeholder string, options []discordgo.SelectMenuOption) {
	menu := discordgo.SelectMenu{CustomID: does.String(), Placeholder: placeholder, Options: options}
	m.Rows = append(m.Rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{menu}})
}

// Button returns one whose label is cut to fit.
func Button(label string, style discordgo.ButtonStyle, does control.Control) discordgo.Button {
	return discordgo.Button{Label: markdown.Clip(label, maxLabel), Style: style, CustomID: does.String()}
}

// AddPager adds Previous and Next, given the control that leads to a page.
func (m *Message) AddPager(l lang.Language, page, pages int, to func(page int) control.Control) {
	if pages < 2 {
		return
	}
	previous := Button(l.Say("button.previous"), Grey, to(page-1))
	next := Button(l.Say("button.next"), Grey, to(page+1))
	previous.Disabled, next.Disabled = page == 0, page == pages-1
	m.AddButtons(previous, next)
	m.Embed.Footer = &discordgo.MessageEmbedFooter{
		Text: l.Say("notice.page", lang.Number("Page", page+1), lang.Number("Pages", pages)),
	}
}

// AskToConfirm returns a question with a Confirm button.
func AskToConfirm(l lang.Language, question string, does control.Control) Message {
	message := Notice(question)
	message.AddButtons(Button(l.Say("button.confirm"), Red, does))
	return message
}

// OneLineForm returns a message that opens a modal with one short field, such as for a name.
func OneLineForm(title, label string, submits control.Control) Message {
	return Message{Modal: &discord.Modal{
		CustomID:  submits.String(),
		Title:     markdown.Clip(title, MaxModalLabel),
		Label:     markdown.Clip(label, MaxModalLabel),
		MaxLength: names.MaxLength,
		Required:  true,
		OneLine:   true,
	}}
}

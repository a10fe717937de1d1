package card

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/rules"
)

// moveChoice is the moves that a card or a panel lets a member choose among.
type moveChoice struct {
	display game.Display
	verbs   []rules.Verb
	// chosen is the one that is sealed, if any.
	chosen rules.Verb
}

// addMoves adds the controls for the moves, and then the other buttons.
func addMoves(m *render.Message, c controls, moves moveChoice, others ...discordgo.MessageComponent) {
	var main, aside []discordgo.MessageComponent
	var menu []discordgo.SelectMenuOption
	menuPrompt := ""
	for _, verb := range moves.verbs {
		style, chosen := moves.display.MoveStyle(verb), verb == moves.chosen
		switch {
		case style.Menu != "":
			menuPrompt = style.Menu
			menu = append(menu, discordgo.SelectMenuOption{
				Label:   style.Label,
				Value:   string(verb),
				Default: chosen,
				Emoji:   emoji(style.Icon),
			})
		case style.InSecondRow:
			aside = append(aside, moveButton(c.with(control.Move, string(verb)), style, chosen))
		default:
			main = append(main, moveButton(c.with(control.Move, string(verb)), style, chosen))
		}
	}
	if menu != nil {
		m.AddSelect(c.do(control.Move), menuPrompt, menu)
	}
	if len(main) > render.ButtonsPerRow {
		// Two even rows read better than a full one and a stray button.
		m.AddButtons(main[:len(main)/2]...)
		main = main[len(main)/2:]
	}
	m.AddButtons(main...)
	m.AddButtons(append(aside, others...)...)
}

func moveButton(does control.Control, style game.MoveStyle, chosen bool) discordgo.Button {
	colour := render.Blue
	switch {
	case chosen:
		colour = render.Green
	case style.IsGrey:
		colour = render.Grey
	}
	b := render.Button(style.Label, colour, does)
	b.Emoji = emoji(style.Icon)
	return b
}

func emoji(icon string) *discordgo.ComponentEmoji {
	if icon == "" {
		return nil
	}
	return &discordgo.ComponentEmoji{Name: icon}
}

func (s *scene) yieldButton(c controls) discordgo.Button {
	return s.button("button.yield", render.Red, c.with(control.Move, string(rules.Yield)))
}

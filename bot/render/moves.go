package render

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/rules"
)

// offer is the moves that a card or a panel lets a member choose among.
type offer struct {
	set   ruleSet
	verbs []rules.Verb
	// chosen is the one that is sealed, if any.
	chosen rules.Verb
}

// addMoves adds the controls for the moves, and then the other buttons.
func (m *Message) addMoves(c controls, moves offer, others ...discordgo.MessageComponent) {
	var main, aside []discordgo.MessageComponent
	var menu []discordgo.SelectMenuOption
	menuPrompt := ""
	for _, verb := range moves.verbs {
		look, chosen := moves.set.look(verb), verb == moves.chosen
		switch {
		case look.menu != "":
			menuPrompt = look.menu
			menu = append(menu, discordgo.SelectMenuOption{
				Label:   look.label,
				Value:   string(verb),
				Default: chosen,
				Emoji:   emoji(look.icon),
			})
		case look.aside:
			aside = append(aside, moveButton(c.with(control.Move, string(verb)), look, chosen))
		default:
			main = append(main, moveButton(c.with(control.Move, string(verb)), look, chosen))
		}
	}
	if menu != nil {
		m.addSelect(c.do(control.Move), menuPrompt, menu)
	}
	if len(main) > buttonsPerRow {
		// Two even rows read better than a full one and a stray button.
		m.addButtons(main[:len(main)/2]...)
		main = main[len(main)/2:]
	}
	m.addButtons(main...)
	m.addButtons(append(aside, others...)...)
}

func moveButton(does control.Control, look moveLook, chosen bool) discordgo.Button {
	style := blue
	switch {
	case chosen:
		style = green
	case look.muted:
		style = grey
	}
	b := button(look.label, style, does)
	b.Emoji = emoji(look.icon)
	return b
}

func emoji(icon string) *discordgo.ComponentEmoji {
	if icon == "" {
		return nil
	}
	return &discordgo.ComponentEmoji{Name: icon}
}

func verbsOf(moves []rules.Move) []rules.Verb {
	verbs := make([]rules.Verb, len(moves))
	for i, move := range moves {
		verbs[i] = move.Verb
	}
	return verbs
}

func yieldButton(c controls) discordgo.Button {
	return button("Yield", red, c.with(control.Move, string(rules.Yield)))
}

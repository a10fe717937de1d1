package card

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Orders renders a seat's standing orders, with the controls that give or cancel them.
func Orders(l lang.Language, view view.Panel) render.Message {
	p := newPanel(view)
	c := controlsOf(p.Scene, p.Seat)
	lines := slices.Concat(p.Display.OrdersHelp(p.PanelView), []string{""}, p.Display.Secrets(p.PanelView), p.orders())
	heading := markdown.Subtext(fmt.Sprintf("Duel #%d · standing orders", p.ID))
	content := markdown.FirstLines(append([]string{heading}, lines...), render.MaxContent)
	message := render.Message{Content: content, Panel: inPlaceOf(view)}
	for _, move := range p.Orders.Plan {
		p.addPlanSelect(&message, c, move)
	}
	var buttons []discordgo.MessageComponent
	if p.Orders.CanAnswerReads && !p.Orders.AnswersReads {
		buttons = append(buttons, render.Button("Answer my reads for me", render.Blue, c.do(control.OrderReads)))
	}
	if p.Orders.Any {
		buttons = append(buttons, render.Button("Cancel orders", render.Red, c.do(control.CancelOrders)))
	}
	message.AddButtons(append(buttons, render.Button("Back", render.Grey, c.do(control.OpenPanel)))...)
	return message
}

// AfterPlanning renders the rest of a plan that is being made or, once it is whole, the panel.
func AfterPlanning(l lang.Language, view view.Panel) render.Message {
	if view.Orders.Planned() || !view.Orders.CanOrder() {
		return Panel(l, view)
	}
	return Orders(l, view)
}

func (p panel) addPlanSelect(m *render.Message, c controls, move duel.PlannedMove) {
	name := p.Display.PlannedMoveName(move.Index)
	var options []discordgo.SelectMenuOption
	for _, verb := range p.Orders.Verbs {
		choice := duel.PlannedMove{Round: move.Round, Index: move.Index, Verb: verb}
		options = append(options, discordgo.SelectMenuOption{
			Label:   name + ": " + p.Display.MoveStyle(verb).Name,
			Value:   control.SpellPlannedMove(choice),
			Default: verb == move.Verb,
		})
	}
	// The argument only keeps the selects' custom ids apart. A pick replaces it with its value.
	m.AddSelect(c.with(control.PlanMove, fmt.Sprint(move.Index)), name, options)
}

// orders tells a member which standing orders they have given.
func (p panel) orders() []string {
	switch {
	case !p.Orders.Any:
		return nil
	case p.Orders.AnswersReads:
		return []string{"📋 Standing orders: the bot answers your reads."}
	case !p.Orders.Planned():
		return []string{"📋 Your standing orders are not whole yet, so none of them is played."}
	}
	var moves []string
	for _, move := range p.Orders.Plan {
		moves = append(moves,
			fmt.Sprintf("%s **%s**", p.Display.PlannedMoveName(move.Index), p.Display.MoveStyle(move.Verb).Name))
	}
	return []string{"📋 Standing orders: " + strings.Join(moves, " · ")}
}

func ordersButton(c controls) discordgo.Button {
	return render.Button("Standing orders", render.Grey, c.do(control.OpenOrders))
}

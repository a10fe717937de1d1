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
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Orders renders a seat's standing orders, with the controls that give or cancel them.
func Orders(l lang.Language, of view.Panel) render.Message {
	p := newPanel(l, of)
	c := p.controlsFor(p.Seat)
	heading := markdown.Subtext(p.Say("panel.heading_of_orders", p.number()))
	lines := slices.Concat([]string{heading}, p.display.OrdersHelp(p.shared), []string{""},
		p.standings(rules.SeatsOf(p.Seat), false), p.display.Secrets(p.shared), p.orders())
	message := p.asQuestion(markdown.FirstLines(lines, render.MaxContent))
	for _, move := range p.Orders.Plan {
		p.addPlanSelect(&message, c, move)
	}
	var buttons []discordgo.MessageComponent
	if p.Orders.CanAnswerReads && !p.Orders.AnswersReads {
		buttons = append(buttons, p.button("button.answer_my_reads_for_me", render.Blue, c.do(control.OrderReads)))
	}
	if p.Orders.Any {
		buttons = append(buttons, p.button("button.cancel_orders", render.Red, c.do(control.CancelOrders)))
	}
	message.AddButtons(append(buttons, p.button("button.back", render.Grey, c.do(control.OpenPanel)))...)
	return message
}

// AfterPlanning renders the rest of a plan that is being made or, once it is whole, the panel.
func AfterPlanning(l lang.Language, of view.Panel) render.Message {
	if of.Orders.Planned() || !of.Orders.CanOrder() {
		return Panel(l, of)
	}
	return Orders(l, of)
}

func (p panel) addPlanSelect(m *render.Message, c controls, move duel.PlannedMove) {
	name := p.display.PlannedMoveName(move.Index)
	var options []discordgo.SelectMenuOption
	for _, verb := range p.Orders.Verbs {
		choice := duel.PlannedMove{Round: move.Round, Index: move.Index, Verb: verb}
		options = append(options, discordgo.SelectMenuOption{
			Label:   markdown.Clip(name+p.Colon()+" "+p.display.MoveStyle(verb).Name, render.MaxOptionText),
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
		return []string{p.Say("panel.orders_for_reads")}
	case !p.Orders.Planned():
		return []string{p.Say("panel.orders_not_whole")}
	}
	var moves []string
	for _, move := range p.Orders.Plan {
		moves = append(moves,
			fmt.Sprintf("%s **%s**", p.display.PlannedMoveName(move.Index), p.display.MoveStyle(move.Verb).Name))
	}
	return []string{p.Say("panel.orders", lang.Text("Moves", strings.Join(moves, " · ")))}
}

func (s *scene) ordersButton(c controls) discordgo.Button {
	return s.button("button.standing_orders", render.Grey, c.do(control.OpenOrders))
}

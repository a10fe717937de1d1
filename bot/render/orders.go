package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
)

// Orders renders a seat's standing orders, with the controls that give or cancel them.
func Orders(view view.Panel) Message {
	p := newPanel(view)
	c := controlsOf(p.Scene, p.Seat)
	lines := slices.Concat(p.set.ordersGuide(p), []string{""}, p.set.secrets(p), p.orders())
	heading := subtext(fmt.Sprintf("Duel #%d · standing orders", p.ID))
	message := Message{Content: firstLines(append([]string{heading}, lines...), maxContent), Panel: inPlaceOf(view)}
	for _, move := range p.Orders.Plan {
		p.addPlanSelect(&message, c, move)
	}
	var buttons []discordgo.MessageComponent
	if p.Orders.CanAnswerReads && !p.Orders.AnswersReads {
		buttons = append(buttons, button("Answer my reads for me", blue, c.do(control.OrderReads)))
	}
	if p.Orders.Any {
		buttons = append(buttons, button("Cancel orders", red, c.do(control.CancelOrders)))
	}
	message.addButtons(append(buttons, button("Back", grey, c.do(control.OpenPanel)))...)
	return message
}

// Planning renders the rest of a plan that is being made or, once it is whole, the panel.
func Planning(view view.Panel) Message {
	if view.Orders.Planned() || !view.Orders.CanOrder() {
		return Panel(view)
	}
	return Orders(view)
}

func (p panel) addPlanSelect(m *Message, c controls, move duel.PlannedMove) {
	name := p.set.plannedName(move.Index)
	var options []discordgo.SelectMenuOption
	for _, verb := range p.Orders.Verbs {
		choice := duel.PlannedMove{Round: move.Round, Index: move.Index, Verb: verb}
		options = append(options, discordgo.SelectMenuOption{
			Label:   name + ": " + p.set.look(verb).name,
			Value:   control.SpellPlannedMove(choice),
			Default: verb == move.Verb,
		})
	}
	// The argument only keeps the selects' custom ids apart. A pick replaces it with its value.
	m.addSelect(c.with(control.PlanMove, fmt.Sprint(move.Index)), name, options)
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
		moves = append(moves, fmt.Sprintf("%s **%s**", p.set.plannedName(move.Index), p.set.look(move.Verb).name))
	}
	return []string{"📋 Standing orders: " + strings.Join(moves, " · ")}
}

func ordersButton(c controls) discordgo.Button {
	return button("Standing orders", grey, c.do(control.OpenOrders))
}

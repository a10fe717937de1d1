package render

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
)

func (p panel) addControls(m *Message) {
	if p.MaySeeOdds {
		m.addButtons(button("Odds", blue, controlsOf(p.Scene, rules.NoSeat).do(control.Odds)))
	}
	m.addButtons(afterTheEnd(p.Scene, p.MayRematch, p.MayFinish && p.MayWrite)...)
	if !p.underWay() || p.WaitsForAccept {
		return
	}
	c, inFight := controlsOf(p.Scene, p.Seat), p.Match.Lineup.InFight()
	var others []discordgo.MessageComponent
	if p.canDescribe() {
		others = append(others, describeButton(c))
	}
	if p.Mine&p.Awaited != 0 && p.Fighters[p.Seat].NPC {
		others = append(others, button("Bot plays the rest", grey, c.do(control.Autopilot)))
	}
	if len(p.Verbs) == 0 {
		others = append(others, button("My panel", grey, c.do(reopening(p.Panel))))
	}
	if p.Orders.CanOrder() {
		others = append(others, ordersButton(c))
	}
	if p.Phase == duel.Live && inFight.Has(p.Seat) {
		others = append(others, yieldButton(c))
	}
	m.addMoves(c, offer{set: p.set, verbs: p.Verbs, chosen: p.sealed(p.Seat).Verb}, others...)
	if p.Target != rules.NoSeat {
		p.addSeatSelect(m, c.do(control.Aim), "Target", p.Match.Lineup.Enemies(p.Seat), p.Target)
	}
	p.addSeatSelect(m, c.do(control.SwitchSeat), "Choose for", p.Mine&inFight, p.Seat)
	m.addButtons(p.rulings(c)...)
	m.fitRows()
}

// rulings returns the buttons for when time is up, and those of a GM. They share a row.
func (p panel) rulings(c controls) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	if p.MayExtend {
		buttons = append(buttons, button("Extend", green, c.do(control.Extend)))
	}
	if p.MayClaim {
		buttons = append(buttons, button("Claim", red, c.do(control.Claim)))
	}
	if p.Powers && p.Phase == duel.Live {
		buttons = append(buttons,
			button("Force the step", grey, c.do(control.AskForce)),
			button("Undo a round", grey, c.do(control.AskUndo)),
			button("End the duel", grey, c.do(control.AskEnd)))
	}
	return buttons
}

// reopening returns the action that leads back to this panel. A manager has one only as a GM.
func reopening(p view.Panel) control.Action {
	if p.Powers && p.Mine == 0 {
		return control.OpenGMPanel
	}
	return control.OpenPanel
}

// addSeatSelect adds a choice among seats, if there are several.
func (p panel) addSeatSelect(m *Message, does control.Control, prompt string, seats rules.Seats, current rules.Seat) {
	if seats.Len() < 2 {
		return
	}
	var options []discordgo.SelectMenuOption
	for seat := range seats.All() {
		options = append(options, discordgo.SelectMenuOption{
			Label:       clip(prompt+": "+plainText(p.Fighters[seat].Name), maxOptionText),
			Description: clip(numbersInBrief(p.Scene, seat)+condition(p.Scene, seat), maxOptionText),
			Value:       strconv.Itoa(int(seat)),
			Default:     seat == current,
		})
	}
	m.addSelect(does, prompt, options)
}

package card

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
)

func (p panel) addControls(m *render.Message) {
	if p.MaySeeOdds {
		m.AddButtons(render.Button("Odds", render.Blue, controlsOf(p.Scene, rules.NoSeat).do(control.Odds)))
	}
	m.AddButtons(finishedButtons(p.Scene, p.MayRematch, p.MayFinish && p.MayWrite)...)
	if !p.underWay() || p.WaitsForAccept {
		return
	}
	c, inFight := controlsOf(p.Scene, p.Seat), p.Match.Lineup.InFight()
	var others []discordgo.MessageComponent
	if p.canDescribe() {
		others = append(others, describeButton(c))
	}
	if p.Mine&p.Awaited != 0 && p.Fighters[p.Seat].NPC {
		others = append(others, render.Button("Bot plays the rest", render.Grey, c.do(control.Autopilot)))
	}
	if len(p.Verbs) == 0 {
		others = append(others, render.Button("My panel", render.Grey, c.do(reopening(p.Panel))))
	}
	if p.Orders.CanOrder() {
		others = append(others, ordersButton(c))
	}
	if p.Phase == duel.Live && inFight.Has(p.Seat) {
		others = append(others, yieldButton(c))
	}
	addMoves(m, c, offer{display: p.Display, verbs: p.Verbs, chosen: p.SealedMove(p.Seat).Verb}, others...)
	if p.Target != rules.NoSeat {
		p.addSeatSelect(m, c.do(control.Aim), "Target", p.Match.Lineup.Enemies(p.Seat), p.Target)
	}
	p.addSeatSelect(m, c.do(control.SwitchSeat), "Choose for", p.Mine&inFight, p.Seat)
	m.AddButtons(p.timeAndGMButtons(c)...)
	m.FitRows()
}

// timeAndGMButtons returns the buttons for when time is up, and those of a GM. They share a row.
func (p panel) timeAndGMButtons(c controls) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	if p.MayExtend {
		buttons = append(buttons, render.Button("Extend", render.Green, c.do(control.Extend)))
	}
	if p.MayClaim {
		buttons = append(buttons, render.Button("Claim", render.Red, c.do(control.Claim)))
	}
	if p.Powers && p.Phase == duel.Live {
		buttons = append(buttons,
			render.Button("Force the step", render.Grey, c.do(control.AskForce)),
			render.Button("Undo a round", render.Grey, c.do(control.AskUndo)),
			render.Button("End the duel", render.Grey, c.do(control.AskEnd)))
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
func (p panel) addSeatSelect(
	m *render.Message, does control.Control, prompt string, seats rules.Seats, current rules.Seat,
) {
	if seats.Len() < 2 {
		return
	}
	var options []discordgo.SelectMenuOption
	for seat := range seats.All() {
		options = append(options, discordgo.SelectMenuOption{
			Label:       markdown.Clip(prompt+": "+markdown.PlainText(p.Fighters[seat].Name), render.MaxOptionText),
			Description: markdown.Clip(numbersInBrief(p.Scene, seat)+condition(p.Scene, seat), render.MaxOptionText),
			Value:       strconv.Itoa(int(seat)),
			Default:     seat == current,
		})
	}
	m.AddSelect(does, prompt, options)
}

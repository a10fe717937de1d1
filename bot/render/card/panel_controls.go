package card

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// addControls puts them in the order of their use: for whom, at whom, the moves, and the rest.
func (p panel) addControls(m *render.Message) {
	m.AddButtons(p.lobbyButtons()...)
	p.addAbsentSelect(m)
	if p.Phase == duel.Finished {
		m.AddButtons(p.finishedButtons(p.MayRematch, p.MayFinish && p.MayWrite)...)
	}
	if p.underWay() && !p.WaitsForAccept {
		p.addControlsOfFight(m)
	}
	if p.HighHealthSeats != 0 {
		m.AddButtons(render.HitPointsButton(p.Language, p.controlsFor(rules.NoSeat).do(control.FightInHitPoints)))
	}
	// A GM who plays several NPCs may have more buttons than Discord takes. These are the easiest to do without.
	c := p.controlsFor(p.Seat)
	m.FitRows(c.do(control.ExplainMoves), c.do(control.OpenOrders), c.do(control.AskUndo), c.do(control.AskStunt))
}

func (p panel) lobbyButtons() (buttons []discordgo.MessageComponent) {
	c := p.controlsFor(rules.NoSeat)
	if p.MaySeeOdds {
		buttons = append(buttons, p.button("button.odds", render.Blue, c.do(control.Odds)))
	}
	if p.MaySaveAsEncounter {
		buttons = append(buttons, p.button("encounter.save_button", render.Grey, c.do(control.AskToSaveLobby)))
	}
	return buttons
}

// addAbsentSelect lets an encounter's GM leave a player out. It names members, since the seats move up after each.
func (p panel) addAbsentSelect(m *render.Message) {
	var options []discordgo.SelectMenuOption
	for seat := range p.NotYetAccepted.All() {
		label := p.Say("encounter.leave_out", lang.Text("Fighter", markdown.PlainText(p.Fighters[seat].Name)))
		options = append(options, discordgo.SelectMenuOption{
			Label: markdown.Clip(label, render.MaxOptionText),
			Value: string(p.Fighters[seat].Member),
		})
	}
	if options != nil {
		m.AddSelect(p.controlsFor(rules.NoSeat).do(control.LeaveOut), p.Say("encounter.who_is_absent"), options)
	}
}

func (p panel) addControlsOfFight(m *render.Message) {
	c := p.controlsFor(p.Seat)
	p.addSeatSelect(m, c.do(control.SwitchSeat), "panel.choose_for", p.Mine&p.Match.Lineup.InFight(), p.Seat)
	if p.Target != rules.NoSeat {
		p.addSeatSelect(m, c.do(control.Aim), "panel.target", p.Match.Lineup.Enemies(p.Seat), p.Target)
	}
	moves := moveChoice{display: p.display, verbs: p.Verbs, chosen: p.shared.SealedMove(p.Seat).Verb}
	addMoves(m, c, moves, p.otherButtons(c)...)
	m.AddButtons(p.timeAndGMButtons(c)...)
	m.AddButtons(p.offerButtons(p.Offers)...)
}

// otherButtons returns those that stand beside the moves.
func (p panel) otherButtons(c controls) (buttons []discordgo.MessageComponent) {
	if p.canDescribe() {
		buttons = append(buttons, p.describeButton(c))
	}
	if p.Mine&p.Awaited != 0 && p.Fighters[p.Seat].NPC {
		buttons = append(buttons, p.button("button.bot_plays_the_rest", render.Grey, c.do(control.Autopilot)))
	}
	switch {
	case len(p.Verbs) == 0:
		buttons = append(buttons, p.button("button.my_panel", render.Grey, c.do(p.reopening())))
	case !p.explainsMoves:
		buttons = append(buttons, p.button("panel.explain_moves", render.Grey, c.do(control.ExplainMoves)))
	}
	if p.Orders.CanOrder() {
		buttons = append(buttons, p.ordersButton(c))
	}
	if p.Phase == duel.Live && p.isInFight() {
		buttons = append(buttons, p.yieldButton(c))
	}
	return buttons
}

// timeAndGMButtons returns the buttons for when time is up, and those of a GM. They share a row.
func (p panel) timeAndGMButtons(c controls) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	if p.MayExtend {
		buttons = append(buttons, p.button("button.extend", render.Green, c.do(control.Extend)))
	}
	if p.MayClaim {
		buttons = append(buttons, p.button("button.claim", render.Red, c.do(control.Claim)))
	}
	if p.MayRuleStunt {
		buttons = append(buttons, p.button("stunt.button", render.Grey, c.do(control.AskStunt)))
	}
	if p.Powers && p.Phase == duel.Live {
		buttons = append(buttons,
			p.button("button.force_the_step", render.Grey, c.do(control.AskForce)),
			p.button("button.undo_a_round", render.Grey, c.do(control.AskUndo)),
			p.button("button.end_the_duel", render.Grey, c.do(control.AskEnd)))
	}
	return buttons
}

// reopening returns the action that leads back to this panel. A manager has one only as a GM.
func (p panel) reopening() control.Action {
	if p.Powers && p.Mine == 0 {
		return control.OpenGMPanel
	}
	return control.OpenPanel
}

// addSeatSelect adds a choice among seats, if there are several. The label's entry takes the Fighter.
func (p panel) addSeatSelect(
	m *render.Message, does control.Control, label lang.Key, seats rules.Seats, current rules.Seat,
) {
	if seats.Len() < 2 {
		return
	}
	var options []discordgo.SelectMenuOption
	for seat := range seats.All() {
		name := lang.Text("Fighter", markdown.PlainText(p.Fighters[seat].Name))
		options = append(options, discordgo.SelectMenuOption{
			Label:       markdown.Clip(p.Say(label, name), render.MaxOptionText),
			Description: markdown.Clip(p.standingOf(seat), render.MaxOptionText),
			Value:       strconv.Itoa(int(seat)),
			Default:     seat == current,
		})
	}
	m.AddSelect(does, p.Say(label, lang.Text("Fighter", "…")), options)
}

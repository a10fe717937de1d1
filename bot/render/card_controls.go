package render

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

func (m *Message) addCardControls(scene view.Scene) {
	c := controlsOf(scene, rules.NoSeat)
	decline := button("Decline", red, c.do(control.Decline))
	switch {
	case scene.Phase == duel.Lapsed:
	case scene.Phase == duel.Finished:
		m.addButtons(append(afterTheEnd(scene, scene.TournamentName == "", hasFinisher(scene)), reviewButtons(scene)...)...)
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		m.addLobbyControls(scene, c)
	case scene.Match == nil || scene.WaitsForAccept:
		m.addButtons(button("Accept", green, c.do(control.Accept)), decline)
	case scene.Phase == duel.Pending:
		m.addPublicMoves(scene, c, decline)
	default:
		m.addPublicMoves(scene, c, yieldButton(c))
		m.addExpiryControls(scene, c)
	}
	m.addInvitationControls(scene, c)
	m.fitRows()
}

// afterTheEnd returns the buttons of a finished duel.
func afterTheEnd(scene view.Scene, rematch, finishingLine bool) (buttons []discordgo.MessageComponent) {
	c := controlsOf(scene, rules.NoSeat)
	if rematch {
		buttons = append(buttons, button("Rematch", blue, c.do(control.Rematch)))
	}
	if finishingLine {
		buttons = append(buttons, describeButton(c))
	}
	return buttons
}

// addInvitationControls adds whichever of Accept and Decline the card lacks. A challenge's serve the invited too.
func (m *Message) addInvitationControls(scene view.Scene, c controls) {
	accept := button("Accept", green, c.do(control.Accept))
	switch {
	case scene.Invited == nil || scene.WaitsForAccept:
	case scene.Phase == duel.Pending && scene.Match != nil:
		m.addButtons(accept)
	default:
		m.addButtons(accept, button("Decline", red, c.do(control.StayOut)))
	}
}

// byPost reports whether a step is likely to take so long that standing orders are worth a button on the card.
func byPost(scene view.Scene) bool {
	return scene.Pace == server.QuickPace || scene.PerStep >= time.Hour
}

func (m *Message) addPublicMoves(scene view.Scene, c controls, wayOut discordgo.Button) {
	set := setOf(scene)
	myPanel := button("My panel", grey, c.do(control.OpenPanel))
	var asked rules.Seats
	for seat := range scene.Match.Asks.All() {
		if scene.Fighters[seat].Member != "" {
			asked = asked.With(seat)
		}
	}
	var others []discordgo.MessageComponent
	if !scene.NoWords {
		others = append(others, describeButton(c))
	}
	others = append(others, myPanel)
	if byPost(scene) {
		others = append(others, ordersButton(c))
	}
	others = append(others, wayOut)
	m.addMoves(c, offer{set: set, verbs: set.publicVerbs(scene.Match, asked)}, others...)
}

func (m *Message) addLobbyControls(scene view.Scene, c controls) {
	joins := []discordgo.MessageComponent{button("Join", green, c.do(control.Join))}
	if scene.PickSides {
		joins = append(joins,
			button("🔵 Blue side", grey, c.with(control.Join, "0")),
			button("🟧 Orange side", grey, c.with(control.Join, "1")))
	}
	m.addButtons(append(joins, button("Leave", grey, c.do(control.Leave)))...)
	m.addButtons(button("Start", blue, c.do(control.Begin)), button("Call off", red, c.do(control.Decline)))
}

func (m *Message) addExpiryControls(scene view.Scene, c controls) {
	if scene.Stage != duel.Expired {
		return
	}
	extend := button("Extend", green, c.do(control.Extend))
	if scene.GM == "" {
		m.addButtons(extend, button("Claim", red, c.do(control.Claim)))
		return
	}
	m.addButtons(extend,
		button("Let the bot choose", grey, c.do(control.AskForce)),
		button("End", red, c.do(control.AskEnd)))
}

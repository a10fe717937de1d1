package card

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

func addCardControls(m *render.Message, scene view.Scene) {
	c := controlsOf(scene, rules.NoSeat)
	decline := render.Button("Decline", render.Red, c.do(control.Decline))
	switch {
	case scene.Phase == duel.Lapsed:
	case scene.Phase == duel.Finished:
		canRematch := scene.TournamentName == ""
		m.AddButtons(append(finishedButtons(scene, canRematch, hasFinisher(scene)), reviewButtons(scene)...)...)
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		addLobbyControls(m, scene, c)
	case scene.Match == nil || scene.WaitsForAccept:
		m.AddButtons(render.Button("Accept", render.Green, c.do(control.Accept)), decline)
	case scene.Phase == duel.Pending:
		addPublicMoves(m, scene, c, decline)
	default:
		addPublicMoves(m, scene, c, yieldButton(c))
		addExpiryControls(m, scene, c)
	}
	addInvitationControls(m, scene, c)
	m.FitRows()
}

// finishedButtons returns the buttons of a finished duel.
func finishedButtons(scene view.Scene, rematch, finishingLine bool) (buttons []discordgo.MessageComponent) {
	c := controlsOf(scene, rules.NoSeat)
	if rematch {
		buttons = append(buttons, render.Button("Rematch", render.Blue, c.do(control.Rematch)))
	}
	if finishingLine {
		buttons = append(buttons, describeButton(c))
	}
	return buttons
}

// addInvitationControls adds whichever of Accept and Decline the card lacks. A challenge's serve the invited too.
func addInvitationControls(m *render.Message, scene view.Scene, c controls) {
	accept := render.Button("Accept", render.Green, c.do(control.Accept))
	switch {
	case scene.Invited == nil || scene.WaitsForAccept:
	case scene.Phase == duel.Pending && scene.Match != nil:
		m.AddButtons(accept)
	default:
		m.AddButtons(accept, render.Button("Decline", render.Red, c.do(control.StayOut)))
	}
}

// isSlow reports whether a step is likely to take so long that standing orders are worth a button on the card.
func isSlow(scene view.Scene) bool {
	return scene.Pace == server.QuickPace || scene.PerStep >= time.Hour
}

func addPublicMoves(m *render.Message, scene view.Scene, c controls, wayOut discordgo.Button) {
	display := displayOf(scene)
	myPanel := render.Button("My panel", render.Grey, c.do(control.OpenPanel))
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
	if isSlow(scene) {
		others = append(others, ordersButton(c))
	}
	others = append(others, wayOut)
	addMoves(m, c, offer{display: display, verbs: display.CardMoves(scene.Match, asked)}, others...)
}

func addLobbyControls(m *render.Message, scene view.Scene, c controls) {
	joins := []discordgo.MessageComponent{render.Button("Join", render.Green, c.do(control.Join))}
	if scene.PickSides {
		joins = append(joins,
			render.Button("🔵 Blue side", render.Grey, c.with(control.Join, "0")),
			render.Button("🟧 Orange side", render.Grey, c.with(control.Join, "1")))
	}
	m.AddButtons(append(joins, render.Button("Leave", render.Grey, c.do(control.Leave)))...)
	m.AddButtons(render.Button("Start", render.Blue, c.do(control.Begin)),
		render.Button("Call off", render.Red, c.do(control.Decline)))
}

func addExpiryControls(m *render.Message, scene view.Scene, c controls) {
	if scene.Stage != duel.Expired {
		return
	}
	extend := render.Button("Extend", render.Green, c.do(control.Extend))
	if scene.GM == "" {
		m.AddButtons(extend, render.Button("Claim", render.Red, c.do(control.Claim)))
		return
	}
	m.AddButtons(extend,
		render.Button("Let the bot choose", render.Grey, c.do(control.AskForce)),
		render.Button("End", render.Red, c.do(control.AskEnd)))
}

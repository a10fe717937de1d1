package card

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

func (s *scene) addCardControls(m *render.Message) {
	c := s.controlsFor(rules.NoSeat)
	accept := s.button("button.accept", render.Green, c.do(control.Accept))
	decline := s.button("button.decline", render.Red, c.do(control.Decline))
	switch {
	case s.Phase == duel.Lapsed:
	case s.Phase == duel.Finished:
		m.AddButtons(s.finishedButtons(s.TournamentName == "", s.hasFinisher())...)
	case s.isLobby():
		s.addLobbyControls(m, c)
	case s.Match == nil || s.WaitsForAccept:
		m.AddButtons(accept, decline)
	case s.Phase == duel.Pending:
		s.addPublicMoves(m, c, decline)
	default:
		s.addPublicMoves(m, c, s.yieldButton(c))
		s.addExpiryControls(m, c)
		m.AddButtons(s.offerButtons(duel.OfferRights{MayAccept: true, MayRefuse: true})...)
	}
	// The invited get whichever of Accept and Decline the card lacks. A challenge's serve them too.
	switch {
	case s.Invited == nil || s.WaitsForAccept:
	case s.Phase == duel.Pending && s.Match != nil:
		m.AddButtons(accept)
	default:
		m.AddButtons(accept, s.button("button.decline", render.Red, c.do(control.StayOut)))
	}
	m.FitRows()
}

// finishedButtons returns the buttons of a finished duel's card or panel. A group has no review.
func (s *scene) finishedButtons(rematch, finishingLine bool) (buttons []discordgo.MessageComponent) {
	c := s.controlsFor(rules.NoSeat)
	if rematch {
		buttons = append(buttons, s.button("button.rematch", render.Blue, c.do(control.Rematch)))
	}
	if rematch && s.StrongerFoe != "" {
		label := s.Say("button.next_foe", lang.Text("Name", s.StrongerFoe))
		buttons = append(buttons, render.Button(label, render.Green, c.do(control.NextFoe)))
	}
	if finishingLine {
		buttons = append(buttons, s.describeButton(c))
	}
	if len(s.Fighters) == 2 {
		buttons = append(buttons, s.button("button.review", render.Grey, c.do(control.Review)))
	}
	return buttons
}

// hasFinisher reports whether there is a winner for whom a member can write from the card.
func (s *scene) hasFinisher() bool {
	return !s.NoWords && slices.ContainsFunc(s.Fighters, func(f duel.Fighter) bool {
		return f.Result == duel.Won && (f.Member != "" || f.NPC && s.GM != "")
	})
}

// isSlow reports whether a step is likely to take so long that standing orders are worth a button on the card.
func (s *scene) isSlow() bool { return s.Pace == server.QuickPace || s.PerStep >= time.Hour }

func (s *scene) addPublicMoves(m *render.Message, c controls, wayOut discordgo.Button) {
	var asked rules.Seats
	for seat := range s.Match.Asks.All() {
		if s.Fighters[seat].Member != "" {
			asked = asked.With(seat)
		}
	}
	var others []discordgo.MessageComponent
	if !s.NoWords {
		others = append(others, s.describeButton(c))
	}
	others = append(others, s.button("button.my_panel", render.Grey, c.do(control.OpenPanel)))
	if s.isSlow() {
		others = append(others, s.ordersButton(c))
	}
	addMoves(m, c, moveChoice{display: s.display, verbs: s.display.CardMoves(s.Match, asked)}, append(others, wayOut)...)
}

func (s *scene) addLobbyControls(m *render.Message, c controls) {
	joins := []discordgo.MessageComponent{s.button("button.join", render.Green, c.do(control.Join))}
	if s.PickSides {
		joins = append(joins,
			s.button("button.blue_side", render.Grey, c.with(control.Join, "0")),
			s.button("button.orange_side", render.Grey, c.with(control.Join, "1")))
	}
	m.AddButtons(append(joins, s.button("button.leave", render.Grey, c.do(control.Leave)))...)
	m.AddButtons(s.button("button.start", render.Blue, c.do(control.Begin)),
		s.button("button.call_off", render.Red, c.do(control.Decline)))
}

func (s *scene) addExpiryControls(m *render.Message, c controls) {
	if s.Stage != duel.Expired {
		return
	}
	extend := s.button("button.extend", render.Green, c.do(control.Extend))
	if s.GM == "" {
		m.AddButtons(extend, s.button("button.claim", render.Red, c.do(control.Claim)))
		return
	}
	m.AddButtons(extend,
		s.button("button.let_the_bot_choose", render.Grey, c.do(control.AskForce)),
		s.button("button.end", render.Red, c.do(control.AskEnd)))
}

package game

import (
	"slices"

	"duelbot/bot/service/view"
	"duelbot/rules"
)

// PanelView is one member's panel, with the phrases that a rule set's lines share with the rest of it.
type PanelView struct {
	view.Panel
	Display   Display
	BoldNames []string
}

// SealedMove returns a seat's sealed choice if the member may see it, or else the zero Move.
func (p PanelView) SealedMove(seat rules.Seat) rules.Move {
	if p.Match == nil || seat == rules.NoSeat {
		return rules.Move{}
	}
	return p.Match.Sealed[seat]
}

// Offers reports whether the panel has a control for a move.
func (p PanelView) Offers(verb rules.Verb) bool { return slices.Contains(p.Verbs, verb) }

// You names a seat, unless it is the member's only one.
func (p PanelView) You(seat rules.Seat) string {
	if p.Mine == rules.SeatsOf(seat) {
		return "You"
	}
	return p.BoldNames[seat]
}

// MoveText names a move in bold and, in a group, its target.
func (p PanelView) MoveText(move rules.Move) string {
	style := p.Display.MoveStyle(move.Verb)
	said := "**" + style.Name + "**"
	switch {
	case move.Target == rules.NoSeat || len(p.Fighters) <= 2:
		return said
	case style.ForAlly:
		return said + " for " + p.BoldNames[move.Target]
	case style.IsGuard:
		return said + " against " + p.BoldNames[move.Target]
	}
	return said + " at " + p.BoldNames[move.Target]
}

package game

import (
	"slices"

	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// PanelView is one member's panel, with the phrases that a rule set's lines share with the rest of it.
type PanelView struct {
	view.Panel
	lang.Language
	Display   Display
	BoldNames []string
}

// SealedMove returns a seat's sealed choice if the member may see it, or else the zero Move.
func (p *PanelView) SealedMove(seat rules.Seat) rules.Move {
	if p.Match == nil || seat == rules.NoSeat {
		return rules.Move{}
	}
	return p.Match.Sealed[seat]
}

// Offers reports whether the panel has a control for a move.
func (p *PanelView) Offers(verb rules.Verb) bool { return slices.Contains(p.Verbs, verb) }

// Foe returns the fighter at whom the panel's moves go, or rules.NoSeat.
func (p *PanelView) Foe() rules.Seat {
	if p.Match == nil || p.Seat == rules.NoSeat {
		return rules.NoSeat
	}
	if foes := p.Match.Lineup.Enemies(p.Seat); foes.Len() == 1 {
		return foes.First()
	}
	if p.Target != rules.NoSeat {
		return p.Target
	}
	return p.Display.FoeInRound(p.Match, p.Seat)
}

// SayOfSeat says one entry if a seat is the member's only one, and otherwise another, which takes the Fighter too.
func (p *PanelView) SayOfSeat(seat rules.Seat, ofYou, ofFighter lang.Key, values ...lang.Value) string {
	if p.Mine == rules.SeatsOf(seat) {
		return p.Say(ofYou, values...)
	}
	return p.Say(ofFighter, append(values, lang.Text("Fighter", p.BoldNames[seat]))...)
}

// MoveText names a move in bold and, in a group, its target.
func (p *PanelView) MoveText(move rules.Move) string {
	style := p.Display.MoveStyle(move.Verb)
	key := lang.Key("panel.move_at")
	switch {
	case move.Target == rules.NoSeat || len(p.Fighters) <= 2:
		return "**" + style.Name + "**"
	case style.ForAlly:
		key = "panel.move_for"
	case style.IsGuard:
		key = "panel.move_against"
	}
	return p.Say(key, lang.Text("Move", style.Name), lang.Text("Target", p.BoldNames[move.Target]))
}

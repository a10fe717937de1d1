package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/server"
)

// Outline is what the whole server may know of a finished duel: no more than the
// stats tell. It has no field for a fighter's name, the stakes or the channel.
type Outline struct {
	ID    ID
	Rules rules.Name
	Outcome
	Sides        []OutlineSide
	InTournament bool
	// Names is for the caller to fill in, with those that its Players go by in the server.
	Names server.MemberNames
}

// Players lists the members for whom the duel counts.
func (o *Outline) Players() []server.MemberID {
	var players []server.MemberID
	for _, side := range o.Sides {
		players = append(players, side.Players...)
	}
	return players
}

// OutlineSide is one side of an outline.
type OutlineSide struct {
	side rules.Side
	// Players are the members for whom the duel counts. Others is how many more fighters there were, beside the NPCs.
	Players      []server.MemberID
	NPCs, Others int
	Won          bool
}

// OutlineFor returns the outline of a finished duel that the actor may not read, and otherwise nil.
func (d *Duel) OutlineFor(actor server.Actor) *Outline {
	if d.data.Phase != Finished || d.Allow(actor, ToRead) == nil {
		return nil
	}
	outline := &Outline{ID: d.data.ID, Rules: d.data.Rules, Outcome: d.data.Outcome, InTournament: d.inTournament()}
	for _, s := range d.data.Seats {
		at := slices.IndexFunc(outline.Sides, func(o OutlineSide) bool { return o.side == s.Side })
		if at < 0 {
			at = len(outline.Sides)
			outline.Sides = append(outline.Sides, OutlineSide{side: s.Side, Won: s.Result == Won})
		}
		outline.Sides[at].add(s)
	}
	return outline
}

func (o *OutlineSide) add(s Seat) {
	switch {
	case s.NPC:
		o.NPCs++
	case s.Member != "" && s.Accepted:
		o.Players = append(o.Players, s.Member)
	default:
		o.Others++
	}
}

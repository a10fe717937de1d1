package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/server"
)

// Part is something that a member has been in a duel, now or earlier.
type Part struct {
	// Side is that of a seat held, or rules.NoSide for a part without one, such as the GM's.
	// An invited member's is lower still.
	Side rules.Side
	// Player is set if the seat was not an NPC's. With rules.NoSide, it
	// marks a player who has not accepted a duel that went on without them.
	Player bool
}

// seatless is the part of someone who has started or run the duel, or written some of its words.
var seatless = Part{Side: rules.NoSide}

// partIn returns the part that holding a seat gives.
func partIn(s seat) Part { return Part{Side: s.Side, Player: !s.NPC} }

func isPlayerPart(part Part) bool { return part.Player }

func (d *Duel) hasBeenPlayer(member server.MemberID) bool {
	return slices.ContainsFunc(d.parts[member], isPlayerPart)
}

func (d *Duel) hasRun(member server.MemberID) bool {
	return slices.Contains(d.parts[member], seatless) && !d.hasBeenPlayer(member)
}

func (d *Duel) addPart(member server.MemberID, part Part) {
	if member != "" && !slices.Contains(d.parts[member], part) {
		d.setParts(member, append(d.parts[member], part))
	}
}

func (d *Duel) dropParts(member server.MemberID, fits func(Part) bool) {
	if slices.ContainsFunc(d.parts[member], fits) {
		d.setParts(member, slices.DeleteFunc(d.parts[member], fits))
	}
}

func (d *Duel) setParts(member server.MemberID, parts []Part) {
	if d.changes.Parts == nil {
		d.changes.Parts = map[server.MemberID][]Part{}
	}
	d.parts[member] = parts
	d.changes.Parts[member] = parts
}

// addWords also gives the author a part, by which their words are found when they ask to be forgotten.
func (d *Duel) addWords(words Words) {
	d.addPart(words.Author, seatless)
	d.changes.Words = append(d.changes.Words, words)
}

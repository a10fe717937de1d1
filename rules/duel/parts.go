package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/store"
)

// seatless is the part of someone who has started or run the duel, or written some of its words.
var seatless = store.Part{Side: rules.NoSide}

// partIn returns the part that holding a seat gives.
func partIn(s seat) store.Part { return store.Part{Side: s.Side, Player: !s.NPC} }

func isPlayerPart(part store.Part) bool { return part.Player }

func (d *Duel) hasBeenPlayer(member store.MemberID) bool {
	return slices.ContainsFunc(d.parts[member], isPlayerPart)
}

func (d *Duel) hasRun(member store.MemberID) bool {
	return slices.Contains(d.parts[member], seatless) && !d.hasBeenPlayer(member)
}

func (d *Duel) addPart(member store.MemberID, part store.Part) {
	if member != "" && !slices.Contains(d.parts[member], part) {
		d.setParts(member, append(d.parts[member], part))
	}
}

func (d *Duel) dropParts(member store.MemberID, fits func(store.Part) bool) {
	if slices.ContainsFunc(d.parts[member], fits) {
		d.setParts(member, slices.DeleteFunc(d.parts[member], fits))
	}
}

func (d *Duel) setParts(member store.MemberID, parts []store.Part) {
	if d.changes.Parts == nil {
		d.changes.Parts = map[store.MemberID][]store.Part{}
	}
	d.parts[member] = parts
	d.changes.Parts[member] = parts
}

// addWords also gives the author a part, by which their words are found when they ask to be forgotten.
func (d *Duel) addWords(words store.Words) {
	d.addPart(words.Author, seatless)
	d.changes.Words = append(d.changes.Words, words)
}

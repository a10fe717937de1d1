package duel

import "duelbot/rules/refusal"

// Reach is whether a person would see a card in the channel of the command that has named them.
type Reach int

// The cases.
const (
	WithinReach Reach = iota
	OutsideServer
	OutsideChannel
)

// checkReach refuses to wait for someone who would never hear of it.
func (d *Duel) checkReach(actor Actor, person Person) error {
	// Discord tells only of the command's channel, and a GM can give one anywhere.
	isDuelsChannel := actor.Channel == d.row.Channel || d.row.OwnThread && actor.Channel == d.row.Home
	switch {
	case person.Reach == OutsideServer:
		return refusal.NotInServer.With(person.Name)
	case person.Reach == OutsideChannel && isDuelsChannel:
		return refusal.CannotSeeChannel.With(person.Name)
	}
	return nil
}

package duel

import (
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// checkReach refuses to wait for someone who would never hear of it.
func (d *Duel) checkReach(actor server.Actor, person server.Person) error {
	// Discord tells only of the command's channel, and a GM can give one anywhere.
	isDuelsChannel := actor.Channel == d.row.Channel || d.row.OwnThread && actor.Channel == d.row.Home
	switch {
	case person.Reach == server.OutsideServer:
		return refusal.NotInServer.With(person.Name)
	case person.Reach == server.OutsideChannel && isDuelsChannel:
		return refusal.CannotSeeChannel.With(person.Name)
	}
	return nil
}

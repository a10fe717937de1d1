package duel

import (
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Place is where on Discord a duel is fought.
type Place struct {
	Channel server.ChannelID
	// Home is Channel or, if that is a thread, its parent.
	Home server.ChannelID
	// WantThread is set until the bot has tried to open a thread for the duel, and OwnThread if it has one.
	WantThread, OwnThread bool
	// ThreadFailedRev is the first revision without the thread that the duel asked for, or 0.
	ThreadFailedRev int
	// LastMessage is the one that the latest press saw at the foot of the channel.
	LastMessage server.MessageID
}

// DoWithoutThread has a duel that wanted a thread fought in its channel.
func (d *Data) DoWithoutThread() { d.WantThread, d.ThreadFailedRev = false, d.Rev }

// MoveToThread moves a duel into the thread that was opened for it. That takes back DoWithoutThread.
func (d *Data) MoveToThread(thread server.ChannelID) {
	d.Channel, d.OwnThread, d.ThreadFailedRev = thread, true, 0
	d.Rev++
}

// LeaveThread moves a duel from its own thread to that thread's parent, where everyone awaited is pinged.
func (d *Data) LeaveThread() {
	d.Channel, d.OwnThread = d.Home, false
	d.Rev++
	d.PostRev, d.PingRev, d.ThreadFailedRev, d.LastActor = d.Rev, d.Rev, d.Rev, ""
}

// MoveToActor is Redraw in the actor's channel, where the duel is fought from then on.
func (d *Duel) MoveToActor(call Call) error {
	if err := d.Redraw(call); err != nil {
		return err
	}
	d.data.Channel, d.data.Home = call.Actor.Channel, call.Actor.Home()
	d.data.OwnThread, d.data.ThreadFailedRev = false, 0
	return nil
}

// SetLastMessage notes the message that a press has seen at the foot of the channel.
func (d *Duel) SetLastMessage(message server.MessageID) { d.data.LastMessage = message }

// checkReach refuses to wait for someone who would never hear of it.
func (d *Duel) checkReach(actor server.Actor, person server.Person) error {
	// Discord tells only of the command's channel, and a GM can give one anywhere.
	isDuelsChannel := actor.Channel == d.data.Channel || d.data.OwnThread && actor.Channel == d.data.Home
	switch {
	case person.Reach == server.OutsideServer:
		return refusal.NotInServer.With(person.Name)
	case person.Reach == server.OutsideChannel && isDuelsChannel:
		return refusal.CannotSeeChannel.With(person.Name)
	}
	return nil
}

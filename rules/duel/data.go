package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// ID is a duel's number, from 1 in each database.
type ID int64

// Phase is where a duel is in its life.
type Phase string

// The phases. A pending duel awaits an answer, and a lapsed one never got it.
// These values are stored, which is why a pending duel is "open" in SQL.
const (
	Pending  Phase = "open"
	Live     Phase = "live"
	Finished Phase = "finished"
	Lapsed   Phase = "lapsed"
)

// Data is what is stored of a duel, apart from its log. It holds secrets, and so is never given to a renderer.
type Data struct {
	ID ID
	// Version rises each time that the duel is stored.
	Version int
	Guild   server.GuildID
	Phase   Phase
	Rules   rules.Name
	Terms   Terms
	// Theme and Tournament never change.
	Theme      ThemeID
	Tournament TournamentID
	// Rematch is the duel's latest rematch, or 0.
	Rematch ID

	Starter, GM server.MemberID
	// ForgottenStarter takes the place of Starter until the duel is over, so that it still counts as theirs.
	ForgottenStarter server.MemberHash

	Seats       []Seat
	Invitations []Invitation
	Replies     []Reply
	// Offers has every offer of terms, in order. Only the last can be open.
	Offers []Offer

	// Step is 0 until the match begins. A step's number is never used twice, not even after an undo.
	Step int
	// Seq numbers the log's last entry. StepSeq is the entry that opened the step, and StateSeq the last with a state.
	Seq, StepSeq, StateSeq int
	// Speeches is the number of the last speech.
	Speeches int

	Place
	Revisions
	Clock
	Outcome
}

// clone returns a copy that can be changed without changing the original.
func (d Data) clone() Data {
	d.Seats, d.Invitations, d.Replies = slices.Clone(d.Seats), slices.Clone(d.Invitations), slices.Clone(d.Replies)
	d.Offers = slices.Clone(d.Offers)
	return d
}

// Instant is a time in Unix milliseconds. Zero is none.
type Instant int64

// InstantOf converts a time.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Add returns the instant so much later.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// Time converts the instant.
func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)) }

// Place is where on Discord a duel is fought.
type Place struct {
	Channel server.ChannelID
	// Home is Channel or, if that is a thread, its parent.
	Home server.ChannelID
	// WantThread is set until the bot has tried to open a thread for the duel, and OwnThread if it has one.
	WantThread, OwnThread bool
	// NoCard is set in a tournament's duel of two NPCs, until somebody asks for its card.
	NoCard bool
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
		return refusal.NotInServer.With(lang.Text("Member", person.Name))
	case person.Reach == server.OutsideChannel && isDuelsChannel:
		return refusal.CannotSeeChannel.With(lang.Text("Member", person.Name))
	}
	return nil
}

package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/server"
)

// ID is a duel's number, from 1 in each database.
type ID int64

// Phase is where a duel is in its life.
type Phase string

// The phases. A pending duel is open, and awaits an answer; a lapsed one never got it.
const (
	Pending  Phase = "open"
	Live     Phase = "live"
	Finished Phase = "finished"
	Lapsed   Phase = "lapsed"
)

// Data is what is stored of a duel, apart from its log. It holds secrets, and so is never given to a renderer.
type Data struct {
	ID    ID
	Guild server.GuildID
	Phase Phase
	Rules rules.Name
	Terms Terms
	// Theme and Tournament never change.
	Theme      ThemeID
	Tournament TournamentID
	// Rematch is the duel's latest rematch, or 0.
	Rematch ID

	Starter, GM server.MemberID
	Seats       []Seat
	Invitations []Invitation
	Replies     []Reply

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

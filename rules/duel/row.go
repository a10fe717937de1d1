package duel

import (
	"duelbot/rules"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// ID is a duel's number, from 1 in each database.
type ID int64

// TournamentID is a tournament's number, from 1 in each database.
type TournamentID int64

// ThemeID names one version of a theme. The empty one is the rule set's default.
type ThemeID string

// Phase is where a duel is in its life.
type Phase string

// The phases. A pending duel is open, and awaits an answer; a lapsed one never got it.
const (
	Pending  Phase = "open"
	Live     Phase = "live"
	Finished Phase = "finished"
	Lapsed   Phase = "lapsed"
)

// Row is a duel's row and its seats. SaveDuel writes what has changed in them.
type Row struct {
	ID      ID
	Guild   server.GuildID
	Channel server.ChannelID
	Phase   Phase
	Rules   rules.Name
	// Terms is what the duel was opened with, as JSON that names nobody.
	Terms       string
	Starter, GM server.MemberID
	Rematch     ID
	Seats       []SeatRow
	// Home is the duel's channel or, if that is a thread, its parent.
	Home server.ChannelID
	// Invited is the members who are asked to join, as JSON, or "".
	Invited string
	// Replies is who has accepted, declined or withdrawn, as JSON, or "".
	Replies string
	// Theme and Tournament are written only with a new duel.
	Theme      ThemeID
	Tournament TournamentID

	// Step is 0 until the match begins.
	Step int
	// Seq is the last entry's, StepSeq that of the one that opened the step, and StateSeq that of the last with a state.
	Seq, StepSeq, StateSeq int

	CardState
	Clock
	Outcome
}

// CardState is what Discord shows of a duel, and how far behind it is.
type CardState struct {
	// Rev rises with each public change. PostRev is the last that needs a new
	// message rather than an edit, and PingRev the last that needs a ping.
	Rev, PostRev, PingRev int
	// NewsRev is the last that needs a new message unless play is brisk.
	NewsRev int
	// LastActor made the last public change, and so needs no ping.
	LastActor  server.MemberID
	WantThread bool
	// OwnThread is set if the bot has opened the duel's thread. OwedToParent is what has yet to be posted outside it.
	OwnThread    bool
	OwedToParent ParentNote

	Message server.MessageID
	// The message shows ShownRev, and its news is of the entries after CardFrom up to ShownSeq.
	ShownRev, ShownSeq, CardFrom int
	// MessageFrom is the last entry that earlier messages have told.
	MessageFrom int
	// LastMessage is the one that the latest press saw at the foot of the channel.
	LastMessage server.MessageID
	// Trouble is why the card cannot be sent, and is not being tried.
	Trouble Trouble

	// Uttered is the number of the last utterance, and ShownUttered that of the last which was posted.
	Uttered, ShownUttered int
}

// ParentNote is a kind of message for the parent of a duel's thread.
type ParentNote string

// Trouble is a reason for which Discord refuses a card.
type Trouble string

// SeatRow is who a fighter is, and who chooses for them.
type SeatRow struct {
	Side rules.Side
	// Member controls the seat. If it is empty, the bot does, in Style.
	Member  server.MemberID
	Style   string
	FleesAt int
	// Late marks a reinforcement, who is not in the match's setup.
	NPC, Veiled, Late bool

	// Name, and the weapon's name in the JSON of Sheet, are Author's words.
	Name   string
	Sheet  string
	Author server.MemberID
	// Lender is the co-GM whose shared NPC this is, if any. The names of its weapon and its skill are then their words.
	Lender server.MemberID
	// SheetKey is the same for all fighters made from sheets of one name.
	SheetKey sheet.NameHash
	// SheetID is the saved sheet that keeps the fighter's wounds, if any.
	SheetID sheet.ID
	// Overrides is what a command changed of an NPC's sheet, and Orders the seat's standing orders. Each is JSON or "".
	Overrides, Orders string
	// Portrait is a link from the fighter's sheet, and Avatar a link to Author's picture on Discord.
	Portrait, Avatar string
	// Voice is the fighter's sealed prose, and how much they have said, as JSON or "".
	Voice string

	// Accepted is unset until Member has agreed to fight. Only then does Result count for them.
	Accepted bool
	// Target was picked by LastAim, or else is that of the seat's last move.
	Target  rules.Seat
	LastAim server.InteractionID
	// AutoStep is a step in which the bot chooses in the member's place.
	AutoStep int
	// ActedAt is when Member last did anything in the duel.
	ActedAt Instant
	// ClosingPress and ClosingMove are Member's last move, if it was this seat's and a double tap would play it again.
	ClosingPress server.InteractionID
	ClosingMove  rules.Verb

	Result     Result
	HealthLeft int
}

// ReplacedCard is a card that a newer one has replaced, and that still has its controls.
type ReplacedCard struct {
	Channel server.ChannelID
	Message server.MessageID
	// The card has told the entries after AfterSeq up to LastSeq. Those after NewsSeq were its news.
	// One that was posted after entry 9, and last edited for entries 31 to 33, has 9, 30 and 33.
	AfterSeq, NewsSeq, LastSeq int
}

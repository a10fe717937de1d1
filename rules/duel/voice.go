package duel

import (
	"strings"

	"duelbot/rules"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// Voice is what a seat keeps of its fighter's words.
type Voice struct {
	Draft    SealedDescription `json:"draft,omitzero"`
	Speeches int               `json:"speeches,omitempty"`
	// Finished is set once a winner has had their finishing line.
	Finished bool `json:"finished,omitempty"`
}

// seatsWrittenBy returns the seats for which a member writes: those that they play and, for the GM, the bot's NPCs.
func (d *Duel) seatsWrittenBy(member server.MemberID) rules.Seats {
	switch {
	case member != "" && member == d.data.GM:
		return d.seatsOf(member) | d.npcs()&^d.played()
	case d.noWords:
		return 0
	}
	return d.seatsOf(member)
}

// describedBy is voicedBy for the fighters who have a next move.
func (d *Duel) describedBy(member server.MemberID) rules.Seats {
	if !d.playing() {
		return 0
	}
	return d.seatsWrittenBy(member) & d.match.Lineup().InFight()
}

// speakers returns the fighters as whom a member may speak. Speech holds no secret and takes nobody's place,
// so unlike prose it is open to anyone with a GM's powers, for any NPC.
func (d *Duel) speakers(who participant) rules.Seats {
	if who.powers {
		return who.seats | d.npcs()
	}
	return who.voices
}

// Speech is something that a member has written for a fighter, and that is public.
type Speech struct {
	// Number counts a duel's utterances from 1.
	Number int
	// Seq is that of the entry which revealed the prose, or which the other kinds follow.
	Seq    int
	Seat   rules.Seat
	Kind   SpeechKind
	Author server.MemberID
	Text   string
}

// SpeechKind is how an utterance came about.
type SpeechKind string

// Description was sealed with a move, Speech is said openly, and a FinishingLine is a winner's.
const (
	Description   SpeechKind = "prose"
	OpenSpeech    SpeechKind = "speech"
	FinishingLine SpeechKind = "finish"
)

// SpeechEvent is a fighter's own words, among the events that they go with.
type SpeechEvent struct {
	Seat rules.Seat
	How  SpeechKind
	Text string
}

// Kind implements rules.Event.
func (SpeechEvent) Kind() rules.EventKind { return "utterance" }

// After returns the last entry that is told before the speech. A description stands above the entry that reveals it.
func (row Speech) After() int {
	if row.Kind == Description {
		return row.Seq - 1
	}
	return row.Seq
}

// Event returns the speech without its author, to be told.
func (row Speech) Event() SpeechEvent {
	return SpeechEvent{Seat: row.Seat, How: row.Kind, Text: row.Text}
}

// addSpeech makes a member's words public, at the log's last entry.
func (d *Duel) addSpeech(kind SpeechKind, at rules.Seat, author server.MemberID, text string) {
	d.data.Speeches++
	d.changes.Speeches = append(d.changes.Speeches,
		Speech{Number: d.data.Speeches, Seq: d.data.Seq, Seat: at, Kind: kind, Author: author, Text: text})
}

// cleanWords trims a member's text, and checks its length. One that shows nothing becomes "".
func cleanWords(what, text string, most int) (string, error) {
	if !names.IsVisible(text) {
		return "", nil
	}
	text = strings.TrimSpace(text)
	return text, checkLength(what, text, most)
}

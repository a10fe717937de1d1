package duel

import (
	"strings"

	"duelbot/rules"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// Voice is what a seat keeps of its fighter's words.
type Voice struct {
	Draft    SealedProse `json:"draft,omitzero"`
	Speeches int         `json:"speeches,omitempty"`
	// Finished is set once a winner has had their finishing line.
	Finished bool `json:"finished,omitempty"`
}

// voicedBy returns the seats for which a member writes: those that they play and, for the GM, the bot's NPCs.
func (d *Duel) voicedBy(member server.MemberID) rules.Seats {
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
	return d.voicedBy(member) & d.match.Lineup().InFight()
}

// speakers returns the fighters as whom a member may speak. Speech holds no secret and takes nobody's place,
// so unlike prose it is open to anyone with a GM's powers, for any NPC.
func (d *Duel) speakers(who role) rules.Seats {
	if who.powers {
		return who.seats | d.npcs()
	}
	return who.voices
}

// UtteranceRow is something that a member has written for a fighter, and that is public.
type UtteranceRow struct {
	// Number counts a duel's utterances from 1.
	Number int
	// Seq is that of the entry which revealed the prose, or which the other kinds follow.
	Seq    int
	Seat   rules.Seat
	Kind   UtteranceKind
	Author server.MemberID
	Text   string
}

// UtteranceKind is how an utterance came about.
type UtteranceKind string

// Prose was sealed with a move, Speech is said openly, and a FinishingLine is a winner's.
const (
	Prose         UtteranceKind = "prose"
	Speech        UtteranceKind = "speech"
	FinishingLine UtteranceKind = "finish"
)

// Utterance is a fighter's own words, among the events that they go with.
type Utterance struct {
	Seat rules.Seat
	Form UtteranceKind
	Text string
}

// Kind implements rules.Event.
func (Utterance) Kind() rules.EventKind { return "utterance" }

// After returns the last entry that is told before the speech. A description stands above the entry that reveals it.
func (row UtteranceRow) After() int {
	if row.Kind == Prose {
		return row.Seq - 1
	}
	return row.Seq
}

// Event returns the speech without its author, to be told.
func (row UtteranceRow) Event() Utterance {
	return Utterance{Seat: row.Seat, Form: row.Kind, Text: row.Text}
}

// utter makes a member's words public, at the log's last entry.
func (d *Duel) utter(kind UtteranceKind, at rules.Seat, author server.MemberID, text string) {
	d.data.Uttered++
	d.changes.Utterances = append(d.changes.Utterances,
		UtteranceRow{Number: d.data.Uttered, Seq: d.data.Seq, Seat: at, Kind: kind, Author: author, Text: text})
}

// cleanWords trims a member's text, and checks its length. One that shows nothing becomes "".
func cleanWords(what, text string, most int) (string, error) {
	if !names.IsVisible(text) {
		return "", nil
	}
	text = strings.TrimSpace(text)
	return text, checkLength(what, text, most)
}

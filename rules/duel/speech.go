package duel

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Speakers returns the fighters as whom the actor may speak.
func (d *Duel) Speakers(actor server.Actor) rules.Seats { return d.speakers(d.participantOf(actor)) }

// Speak has a fighter say something at once, and returns their seat.
// The fighter need be named only if the actor has several.
func (d *Duel) Speak(call Call, fighter, text string) (rules.Seat, error) {
	at, err := d.speaker(call.Actor, fighter)
	if err != nil {
		return rules.NoSeat, err
	}
	text, err = cleanWords(refusal.SpeechTooLong, text, MaxSpeechLength)
	switch {
	case err != nil:
		return rules.NoSeat, err
	case text == "":
		return rules.NoSeat, refusal.NothingToSay
	case d.data.Seats[at].Voice.Speeches >= MaxSpeechesPerFighter:
		return rules.NoSeat, refusal.TooManySpeeches.With(lang.Number("Limit", MaxSpeechesPerFighter))
	}
	d.data.Seats[at].Voice.Speeches++
	if d.data.Seats[at].Member != call.Actor.ID {
		d.addParticipation(call.Actor.ID, seatless) // By a role, their words are found when they ask to be forgotten.
	}
	d.addSpeech(OpenSpeech, at, call.Actor.ID, text)
	return at, nil
}

func (d *Duel) speaker(actor server.Actor, fighter string) (rules.Seat, error) {
	if err := d.Allow(actor, ToSpeak); err != nil {
		return rules.NoSeat, err
	}
	theirs := d.Speakers(actor)
	if fighter != "" {
		at, err := d.seatNamed(fighter)
		if err == nil && !theirs.Has(at) {
			return rules.NoSeat, refusal.NotYourVoice
		}
		return at, err
	}
	if own := theirs & d.players(); own != 0 {
		theirs = own // Whoever was lent an NPC still speaks as their own fighter.
	}
	if theirs.Len() > 1 {
		return rules.NoSeat, refusal.SayAsWhom
	}
	return theirs.First(), nil
}

// Finish has a winner say their finishing line, and returns their seat.
func (d *Duel) Finish(call Call, at rules.Seat, text string) (rules.Seat, error) {
	at, err := d.finisher(call.Actor, at)
	if err != nil {
		return rules.NoSeat, err
	}
	text, err = cleanWords(refusal.FinishingLineTooLong, text, MaxDescriptionLength)
	if err != nil {
		return rules.NoSeat, err
	}
	if text == "" {
		return rules.NoSeat, refusal.NothingToSay
	}
	d.data.Seats[at].Voice.Finished = true
	d.addSpeech(FinishingLine, at, call.Actor.ID, text)
	return at, nil
}

// finisher returns the seat, if its finishing line is the actor's to write. For rules.NoSeat it is their first such.
func (d *Duel) finisher(actor server.Actor, at rules.Seat) (rules.Seat, error) {
	if err := d.Allow(actor, ToFinish); err != nil {
		return rules.NoSeat, err
	}
	owed := d.finishersOf(actor.ID)
	if at == rules.NoSeat {
		standing := owed & d.match.Lineup().InFight()
		at = cmp.Or(standing, owed).First()
	}
	if !owed.Has(at) {
		return rules.NoSeat, refusal.AlreadyFinished
	}
	return at, nil
}

// finishersOf returns the winners for whom a member can still write a finishing line.
func (d *Duel) finishersOf(member server.MemberID) rules.Seats {
	return d.seatsWrittenBy(member) & d.seatsWhere(func(s *Seat) bool { return s.Result == Won && !s.Voice.Finished })
}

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

// describedBy is seatsWrittenBy for the fighters who have a next move.
func (d *Duel) describedBy(member server.MemberID) rules.Seats {
	if !d.playing() {
		return 0
	}
	return d.seatsWrittenBy(member) & d.match.Lineup().InFight()
}

// speakers returns the fighters as whom a member may speak. Speech holds no secret and takes nobody's place,
// so unlike a description it is open to anyone with a GM's powers, for any NPC.
func (d *Duel) speakers(who participant) rules.Seats {
	if who.powers {
		return who.seats | d.npcs()
	}
	return who.writesFor
}

// Speech is something that a member has written for a fighter, and that is public.
type Speech struct {
	// Number counts a duel's speeches from 1.
	Number int
	// Seq is that of the entry which revealed a description, or which the other kinds follow.
	Seq    int
	Seat   rules.Seat
	Kind   SpeechKind
	Author server.MemberID
	Text   string
}

// SpeechKind is how a speech came about.
type SpeechKind string

// A Description was sealed with a move, OpenSpeech is said at once, and a FinishingLine is a winner's.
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
func (SpeechEvent) Kind() rules.EventKind { return "speech" }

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
func cleanWords(tooLong *refusal.Refusal, text string, most int) (string, error) {
	if !names.IsVisible(text) {
		return "", nil
	}
	text = strings.TrimSpace(text)
	return text, checkLength(tooLong, text, most)
}

// What follows says who may have the bot post their words, and when.
// Whoever may not write in a channel must not do so through the bot.

// writePermission is what is known of a member's right to write in the duel's channel.
type writePermission int

const (
	// writingUnknown is for a member who asks elsewhere. Discord tells their permissions only where they ask.
	writingUnknown writePermission = iota
	writingAllowed
	writingDenied
)

func (d *Duel) writePermissionOf(actor server.Actor) writePermission {
	var denied bool
	switch {
	case actor.Channel == d.data.Channel:
		denied = actor.CannotWrite
	case d.data.OwnThread && actor.Channel == d.data.Home:
		denied = actor.CannotWriteInThreads // The bot's threads are public, and so go by their parent.
	default:
		return writingUnknown
	}
	if denied {
		return writingDenied
	}
	return writingAllowed
}

func (d *Duel) allowWriting(who participant) error {
	switch who.writing {
	case writingAllowed:
		return nil
	case writingDenied:
		return refusal.CannotWrite
	}
	return refusal.WriteThere.With(lang.Number("Duel", d.data.ID))
}

func (d *Duel) allowDescribe(who participant) error {
	if err := d.needPlaying(); err != nil {
		return err
	}
	switch {
	case who.writesFor == 0:
		return d.whyCannotWriteForAnyone(who)
	case who.writesFor&d.match.Lineup().InFight() == 0:
		return refusal.NoMoveToDescribe
	}
	return d.allowWriting(who)
}

func (d *Duel) allowSpeak(who participant) error {
	if d.data.Phase != Finished {
		if err := d.needPlaying(); err != nil {
			return err
		}
	}
	if d.speakers(who) == 0 {
		return d.whyCannotWriteForAnyone(who)
	}
	return d.allowWriting(who)
}

// whyCannotWriteForAnyone says why there is no fighter for whom a member can write.
func (d *Duel) whyCannotWriteForAnyone(who participant) error {
	switch {
	case who.gm:
		return refusal.NoNPCToVoice
	case d.noWords:
		return refusal.WordsAreOff
	}
	return d.needSeat(who)
}

func (d *Duel) allowFinish(who participant) error {
	switch {
	case d.data.Phase != Finished:
		return refusal.Reopened
	case d.noWords && !who.gm:
		return refusal.WordsAreOff
	case who.writesFor&d.seatsWhere(func(s *Seat) bool { return s.Result == Won }) == 0:
		return refusal.FinishIsForWinner
	}
	return d.allowWriting(who)
}

// How much members can write in a duel. docs/reference/limits.md lists all limits.
const (
	MaxStakesLength       = 300
	MaxNarrationLength    = 1000
	MaxDescriptionLength  = 2000
	MaxSpeechLength       = 600
	MaxSpeechesPerFighter = 100
)

func checkLength(tooLong *refusal.Refusal, text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return tooLong.With(lang.Number("Limit", most), lang.Number("Length", length))
	}
	return nil
}

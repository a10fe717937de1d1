package duel

// Prose is sealed like a move. Writing it changes one seat and nothing else, so no card, ping or clock can tell of it.

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// MoveInRound is one of a fighter's moves: the round, and which of that round's moves it is, from 0.
type MoveInRound struct {
	Round int `json:"round"`
	Index int `json:"index,omitempty"`
}

// SealedDescription has not been revealed. Once its beat has passed, it never is.
type SealedDescription struct {
	Text        string               `json:"text,omitempty"`
	Author      server.MemberID      `json:"author"`
	For         MoveInRound          `json:"beat,omitzero"`
	Interaction server.InteractionID `json:"interaction"`
}

// voidDescription leaves the seat's sealed prose to its author alone, by giving it a beat that never comes.
func (s *Seat) voidDescription() { s.Voice.Draft.For = MoveInRound{} }

// VoidDescriptionIfMuted leaves the actor's sealed prose unused, if they turn out to have lost the right to write
// since they sealed it. It comes before each decision that a member asks for, which could reveal that prose.
func (d *Duel) VoidDescriptionIfMuted(actor server.Actor) {
	if d.writePermissionOf(actor) != writingDenied {
		return
	}
	for i := range d.data.Seats {
		if d.data.Seats[i].Voice.Draft.Author == actor.ID {
			d.data.Seats[i].voidDescription()
		}
	}
}

// nextMoveOf returns the next of a fighter's moves to be revealed.
func (d *Duel) nextMoveOf(at rules.Seat) MoveInRound {
	beat := MoveInRound{Round: d.match.Progress().Rounds + 1}
	if indexOf := d.ruleSet().moveIndex; indexOf != nil {
		beat.Index = indexOf(d.match.Sight(at))
	}
	return beat
}

// isSealed reports whether a seat has prose that its next move will reveal.
func (d *Duel) isSealed(at rules.Seat) bool {
	written := d.data.Seats[at].Voice.Draft
	return written.Text != "" && d.describedBy(written.Author).Has(at) && written.For == d.nextMoveOf(at)
}

// Draft is a member's prose for one fighter, as only they may see it.
type Draft struct {
	Seat rules.Seat
	Text string
	// Unused is set if the move that it was written for never came.
	Unused bool
}

func (d *Duel) draftOf(member server.MemberID, at rules.Seat) Draft {
	written := d.data.Seats[at].Voice.Draft
	if written.Author != member || written.Text == "" {
		return Draft{Seat: at}
	}
	return Draft{Seat: at, Text: written.Text, Unused: !d.isSealed(at)}
}

// draftsOf lists all the prose that a member has in the duel, and that has not been revealed.
func (d *Duel) draftsOf(member server.MemberID) []Draft {
	var drafts []Draft
	for at := range rules.Seat(len(d.data.Seats)) {
		if own := d.draftOf(member, at); own.Text != "" {
			drafts = append(drafts, own)
		}
	}
	return drafts
}

// Form is what a member is asked to write for: a fighter's next move or, once they have won, the finishing line.
type Form struct {
	Draft
	// IsFinishingLine is set for a winner, and else Beat is.
	IsFinishingLine bool
	For             MoveInRound
	// HasOthers is set if the member can describe other fighters too.
	HasOthers bool
}

// Form returns what a press on Describe asks for, whatever the step in which the button was drawn.
func (d *Duel) Form(actor server.Actor, press Press) (Form, error) {
	if d.data.Phase == Finished {
		at, err := d.finisher(actor, press.Seat)
		return Form{Draft: Draft{Seat: at}, IsFinishingLine: true}, err
	}
	if err := d.Allow(actor, ToDescribe); err != nil {
		return Form{}, err
	}
	theirs, at := d.describedBy(actor.ID), press.Seat
	if !theirs.Has(at) {
		at = theirs.First()
	}
	return Form{
		Draft:     d.draftOf(actor.ID, at),
		For:       d.nextMoveOf(at),
		HasOthers: theirs.Len() > 1,
	}, nil
}

// Describe seals prose for a fighter's next move, in place of any earlier. No text takes that back.
func (d *Duel) Describe(actor server.Actor, at rules.Seat, beat MoveInRound, text string) error {
	if err := d.Allow(actor, ToDescribe); err != nil {
		return err
	}
	switch {
	case !d.describedBy(actor.ID).Has(at):
		return refusal.NotYoursToDescribe
	case beat != d.nextMoveOf(at):
		return refusal.LateProse
	case !actor.Interaction.NewerThan(d.data.Seats[at].Voice.Draft.Interaction):
		return refusal.OlderProse
	}
	text, err := cleanWords("a description", text, MaxDescriptionLength)
	if err != nil {
		return err
	}
	d.data.Seats[at].Voice.Draft = SealedDescription{Text: text, Author: actor.ID, For: beat, Interaction: actor.Interaction}
	return nil
}

// revealDescriptions makes public what was sealed with the moves that a turn shows. The match is still that from before it.
func (d *Duel) revealDescriptions(events []rules.Event) {
	var shown, gone rules.Seats
	for _, event := range events {
		if left, is := event.(match.Left); is {
			gone = gone.With(left.Seat)
		}
		shown |= d.ruleSet().reveals(event)
	}
	for at := range rules.Seat(len(d.data.Seats)) {
		if s := &d.data.Seats[at]; shown.Has(at) && !gone.Has(at) && d.isSealed(at) {
			d.addSpeech(Description, at, s.Voice.Draft.Author, s.Voice.Draft.Text)
			s.Voice.Draft = SealedDescription{}
		}
	}
}

// undoWords leaves all sealed prose unused, and lets whoever wins after an undo have a finishing line again.
func (d *Duel) undoWords() {
	d.changes.UndoesWords = true
	for i := range d.data.Seats {
		d.data.Seats[i].Voice.Finished = false
		d.data.Seats[i].voidDescription()
	}
}

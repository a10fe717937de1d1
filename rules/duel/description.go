package duel

// A description is sealed like a move. Writing it changes one seat and nothing else,
// so no card, ping or clock can give it away.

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

// SealedDescription has not been revealed. Once its move has passed, it never is.
type SealedDescription struct {
	Text        string               `json:"text,omitempty"`
	Author      server.MemberID      `json:"author"`
	For         MoveInRound          `json:"beat,omitzero"`
	Interaction server.InteractionID `json:"interaction"`
}

// voidDescription keeps the seat's description from ever being revealed. Its author can still see it.
func (s *Seat) voidDescription() { s.Voice.Draft.For = MoveInRound{} }

// VoidDescriptionIfMuted voids the actor's descriptions, if they have lost the right to write
// since they sealed them. It comes before each decision that a member asks for, which could reveal one.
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
	move := MoveInRound{Round: d.match.Progress().Rounds + 1}
	if indexOf := d.ruleSet().moveIndex; indexOf != nil {
		move.Index = indexOf(d.match.Sight(at))
	}
	return move
}

// isSealed reports whether a seat has a description that its next move will reveal.
func (d *Duel) isSealed(at rules.Seat) bool {
	written := d.data.Seats[at].Voice.Draft
	return written.Text != "" && d.describedBy(written.Author).Has(at) && written.For == d.nextMoveOf(at)
}

// Draft is a member's description for one fighter, as only they may see it.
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

// draftsOf lists all the descriptions that a member has in the duel, and that have not been revealed.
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
	// IsFinishingLine is set for a winner, and otherwise For is.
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
	theirs, at := d.describedBy(actor.ID), d.SeatMeant(press, press.Seat)
	if !theirs.Has(at) {
		at = theirs.First()
	}
	return Form{
		Draft:     d.draftOf(actor.ID, at),
		For:       d.nextMoveOf(at),
		HasOthers: theirs.Len() > 1,
	}, nil
}

// Describe seals a description of a fighter's next move, in place of any earlier. An empty text takes it back.
func (d *Duel) Describe(actor server.Actor, at rules.Seat, move MoveInRound, text string) error {
	if err := d.Allow(actor, ToDescribe); err != nil {
		return err
	}
	switch {
	case !d.describedBy(actor.ID).Has(at):
		return refusal.NotYoursToDescribe
	case move != d.nextMoveOf(at):
		return refusal.LateDescription
	case !actor.Interaction.NewerThan(d.data.Seats[at].Voice.Draft.Interaction):
		return refusal.OlderDescription
	}
	text, err := cleanWords(refusal.DescriptionTooLong, text, MaxDescriptionLength)
	if err != nil {
		return err
	}
	sealed := SealedDescription{Text: text, Author: actor.ID, For: move, Interaction: actor.Interaction}
	d.data.Seats[at].Voice.Draft = sealed
	return nil
}

// revealDescriptions makes public what was sealed with the moves that the events show.
// It is called before the match moves on.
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

// undoDescriptions voids all sealed descriptions, and lets whoever wins after an undo have a finishing line again.
func (d *Duel) undoDescriptions() {
	d.changes.UndoesWords = true
	for i := range d.data.Seats {
		d.data.Seats[i].Voice.Finished = false
		d.data.Seats[i].voidDescription()
	}
}

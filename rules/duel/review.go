package duel

import (
	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/review"
	"duelbot/rules/server"
)

// AllowReview returns a refusal unless the actor may read the duel, and it is a finished one of two fighters.
func (d *Duel) AllowReview(actor server.Actor) error {
	if err := d.Allow(actor, ToRead); err != nil {
		return err
	}
	switch {
	case d.data.Phase == Lapsed:
		return refusal.ReviewOfNoFight.With(d.data.ID)
	case len(d.data.Seats) > 2:
		return refusal.ReviewOfGroup.With(d.data.ID)
	case d.data.Phase != Finished:
		return refusal.ReviewTooEarly.With(d.data.ID)
	}
	return nil
}

// ReviewCase is all that the review of a duel for one member needs.
type ReviewCase struct {
	Scene Scene
	// Question holds every secret. Its answer holds only those of its audience.
	Question review.Question
}

// ReviewCase returns the duel ready to be reviewed for the actor, given the whole archive.
func (d *Duel) ReviewCase(actor server.Actor, archive Archive) (ReviewCase, error) {
	if err := d.AllowReview(actor); err != nil {
		return ReviewCase{}, err
	}
	record, err := d.Record(archive)
	if err != nil {
		return ReviewCase{}, err
	}
	who := d.participantOf(actor)
	audience := rules.Audience{Seats: who.seats, GM: d.seesVeiledSheets(who)}
	question := review.Question{Record: record, Audience: audience, Seat: d.seatToReview(who)}
	return ReviewCase{Scene: d.scene(audience), Question: question}, nil
}

// seatToReview returns the member's own seat. Whoever has none gets the first player's.
func (d *Duel) seatToReview(who participant) rules.Seat {
	switch {
	case who.seats != 0:
		return who.seats.First()
	case d.players() != 0:
		return d.players().First()
	}
	return 0
}

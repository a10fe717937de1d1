package duel

import (
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/review"
	"duelbot/rules/server"
)

// Read returns the duel and all of its events as far as the actor may know them, given the whole archive.
// A duel under way gives only what its cards have told.
func (d *Duel) Read(actor server.Actor, archive Archive) (Scene, []rules.Event, error) {
	if err := d.Allow(actor, ToRead); err != nil {
		return Scene{}, nil, err
	}
	if d.data.Phase != Finished {
		if err := d.needPlaying(); err != nil {
			return Scene{}, nil, err
		}
	}
	audience := rules.Audience{GM: d.seesVeiledSheets(d.participantOf(actor))}
	events, err := d.tell(archive, 0, ToTheEnd, audience)
	return d.scene(audience), archive.WithOpening(events), err
}

// MatchStates is how a match went. It holds secrets, and is for a chart alone,
// which draws only what its audience may know.
type MatchStates struct {
	Cast   []match.Fighter
	States []match.Match
}

// Files is what a finished duel's attachments are made from.
type Files struct {
	MatchStates
	// Audience is for whom the chart is to be drawn.
	Audience rules.Audience
	// Record is nil if it would show the member an NPC's sheet.
	Record *match.Record
}

// Files returns what goes with the chronicle of a finished duel.
func (d *Duel) Files(actor server.Actor, archive Archive) (Files, error) {
	if err := d.Allow(actor, ToRead); err != nil {
		return Files{}, err
	}
	record, err := d.Record(archive)
	if err != nil {
		return Files{}, err
	}
	states, err := d.MatchStates(archive.Log)
	if err != nil {
		return Files{}, err
	}
	who := d.participantOf(actor)
	files := Files{MatchStates: states, Audience: rules.Audience{GM: d.seesVeiledSheets(who)}}
	if d.mayHaveRecord(who) {
		files.Record = &record
	}
	return files, nil
}

// MatchStates returns the fighters, and the states that the match went through.
func (d *Duel) MatchStates(log []Entry) (MatchStates, error) {
	states := MatchStates{Cast: d.cast()}
	for _, row := range log {
		entry, err := d.entryOf(row)
		if err != nil {
			return MatchStates{}, err
		}
		// Narration survives an undo, so the state stored with it can belong to a round that was undone.
		if len(row.State) == 0 || outlivesUndo(entry) {
			continue
		}
		state, err := match.Decode(d.data.Rules, row.State)
		if err != nil {
			return MatchStates{}, err
		}
		states.States = append(states.States, state)
	}
	return states, nil
}

// SeatHistory is a duel's events from the side of one player's seat, for one member who may have held it.
type SeatHistory struct {
	Seat   rules.Seat
	Events []SeatEvent
}

// SeatEvent is an event. OwnMove is set if the seat's latest move was the member's own,
// and not the bot's or another holder's.
type SeatEvent struct {
	Event   rules.Event
	OwnMove bool
}

// SeatHistories returns the history of each player's seat, as it was a member's doing. It needs the whole archive.
func (d *Duel) SeatHistories(member server.MemberID, archive Archive) ([]SeatHistory, error) {
	var histories []SeatHistory
	holders := map[rules.Seat]server.MemberID{}
	for at := range d.players().All() {
		histories = append(histories, SeatHistory{Seat: at})
		holders[at] = d.data.Seats[at].Author
	}
	ownMove := map[rules.Seat]bool{}
	for _, row := range archive.Log {
		entry, err := d.entryOf(row)
		if err != nil {
			return nil, err
		}
		switch {
		case entry.GM == match.Assign:
			// If it is not known to whom the seat went, nobody gets its later moves.
			holders[entry.Seat] = archive.Words[row.Seq].Author
		case entry.Move.Verb != "":
			ownMove[entry.Seat] = row.Interaction != "" && holders[entry.Seat] == member
		}
		events, err := archive.EventsOf(row)
		if err != nil {
			return nil, err
		}
		for i := range histories {
			for _, event := range events {
				histories[i].Events = append(histories[i].Events, SeatEvent{Event: event, OwnMove: ownMove[histories[i].Seat]})
			}
		}
	}
	return histories, nil
}

// AllowReview returns a refusal unless the actor may read the duel, and it is a finished one of two fighters.
func (d *Duel) AllowReview(actor server.Actor) error {
	if err := d.Allow(actor, ToRead); err != nil {
		return err
	}
	switch {
	case d.data.Phase == Lapsed:
		return refusal.ReviewOfNoFight.With(lang.Number("Duel", d.data.ID))
	case len(d.data.Seats) > 2:
		return refusal.ReviewOfGroup.With(lang.Number("Duel", d.data.ID))
	case d.data.Phase != Finished:
		return refusal.ReviewTooEarly.With(lang.Number("Duel", d.data.ID))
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

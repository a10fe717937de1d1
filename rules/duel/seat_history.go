package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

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

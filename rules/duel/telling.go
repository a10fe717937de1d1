package duel

import (
	"math"

	"duelbot/rules"
	"duelbot/rules/match"
)

// ToTheEnd is the last seq of a telling that leaves out nothing after its start.
const ToTheEnd = math.MaxInt

// PublicEvents returns what anyone may know of the archive's entries after one seq and up to another.
func (d *Duel) PublicEvents(archive Archive, after, last int) ([]rules.Event, error) {
	return d.tell(archive, after, last, rules.Audience{})
}

// PublicEarlierEvents returns what anyone may know of the archive's Earlier entries.
func (d *Duel) PublicEarlierEvents(archive Archive) ([]rules.Event, error) {
	var earlier []rules.Event
	for _, row := range archive.Earlier {
		events, err := d.eventsOf(archive, row)
		if err != nil {
			return nil, err
		}
		earlier = append(earlier, events...)
	}
	return d.match.Tell(earlier, rules.Audience{}), nil
}

// tell returns what an audience may know of the archive's entries after one seq and up
// to another, with the replies and utterances that go with each.
func (d *Duel) tell(archive Archive, after, last int, audience rules.Audience) ([]rules.Event, error) {
	var events []rules.Event
	toldUpTo := after
	addRepliesUpTo := func(seq int) {
		for _, reply := range d.data.Replies {
			if reply.Seq > toldUpTo && reply.Seq <= seq && reply.Answer != removedByUndo {
				events = append(events, reply)
			}
		}
		toldUpTo = seq
	}
	unsaid := archive.Speeches
	addUtterancesBefore := func(seq int) {
		for len(unsaid) > 0 && unsaid[0].After() < seq {
			events, unsaid = append(events, unsaid[0].Event()), unsaid[1:]
		}
	}
	for _, row := range archive.Log {
		if row.Seq <= after || row.Seq > last {
			continue
		}
		addRepliesUpTo(row.Seq)
		addUtterancesBefore(row.Seq)
		logged, err := d.eventsOf(archive, row)
		if err != nil {
			return nil, err
		}
		events = append(events, d.match.Tell(logged, audience)...)
	}
	addRepliesUpTo(last)
	addUtterancesBefore(last)
	return events, nil
}

// eventsOf returns what an entry brought about, with the names that are kept beside the log put back in.
func (d *Duel) eventsOf(archive Archive, row Entry) ([]rules.Event, error) {
	events, err := archive.EventsOf(row)
	for i, event := range events {
		if undone, is := event.(match.Undone); is {
			for _, reply := range d.data.Replies {
				if reply.Answer == removedByUndo && reply.Seq == row.Seq {
					undone.Gone = append(undone.Gone, reply.Name)
				}
			}
			events[i] = undone
		}
	}
	return events, err
}

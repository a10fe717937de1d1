package duel

import (
	"math"

	"duelbot/rules"
	"duelbot/rules/match"
)

// toTheEnd is the last seq of a telling that leaves out nothing after its start.
const toTheEnd = math.MaxInt

// tell returns what an audience may know of the archive's entries after one seq and up
// to another, with the replies and utterances that go with each.
func (d *Duel) tell(archive Archive, after, last int, audience rules.Audience) ([]rules.Event, error) {
	var events []rules.Event
	toldUpTo := after
	addRepliesUpTo := func(seq int) {
		for _, reply := range d.replies {
			if reply.Seq > toldUpTo && reply.Seq <= seq && reply.Answer != removedByUndo {
				events = append(events, reply)
			}
		}
		toldUpTo = seq
	}
	unsaid := archive.Utterances
	addUtterancesBefore := func(seq int) {
		for len(unsaid) > 0 && precedes(unsaid[0], seq) {
			events, unsaid = append(events, utteranceOf(unsaid[0])), unsaid[1:]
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
			for _, reply := range d.replies {
				if reply.Answer == removedByUndo && reply.Seq == row.Seq {
					undone.Gone = append(undone.Gone, reply.Name)
				}
			}
			events[i] = undone
		}
	}
	return events, err
}

// precedes reports whether an utterance is told before an entry. Prose stands above the entry that reveals it.
func precedes(utterance UtteranceRow, seq int) bool {
	return utterance.Seq < seq || utterance.Seq == seq && utterance.Kind == Prose
}

// Story is what one public message tells.
type Story struct {
	// Earlier has the ends of some rounds, and what a GM did between them. They are told in brief.
	Earlier []rules.Event
	// News is told in full.
	News []rules.Event
}

// story returns the archive's earlier rounds, and its entries after one seq and up to another.
func (d *Duel) story(archive Archive, after, last int) (Story, error) {
	public := rules.Audience{}
	var earlier []rules.Event
	for _, row := range archive.Earlier {
		events, err := d.eventsOf(archive, row)
		if err != nil {
			return Story{}, err
		}
		earlier = append(earlier, events...)
	}
	news, err := d.tell(archive, after, last, public)
	return Story{Earlier: d.match.Tell(earlier, public), News: news}, err
}

// OldCard is what a replaced card shrinks to.
type OldCard struct {
	Scene
	Story
	// Stakes is set if no card before this one has told anything.
	Stakes string
	// Cut is set if it had more to tell than the archive was asked for.
	Cut bool
	// DeleteIfEmpty is set in a duel with utterances, where a bare heading between their messages would be clutter.
	DeleteIfEmpty bool
}

// OldCard returns what a replaced card has told, given the archive that its stored row asks for.
func (d *Duel) OldCard(stored ReplacedCard, archive Archive) (OldCard, error) {
	story, err := d.story(archive, stored.NewsSeq, stored.LastSeq)
	old := OldCard{Scene: d.publicScene(), Story: story, DeleteIfEmpty: d.row.Uttered > 0}
	if stored.AfterSeq == 0 {
		old.Stakes = archive.Stakes().Text
	}
	return old, err
}

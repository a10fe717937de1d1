package duel

import (
	"math"

	"duelbot/rules"
	"duelbot/store"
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
			if reply.Seq > toldUpTo && reply.Seq <= seq {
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
		logged, err := archive.EventsOf(row)
		if err != nil {
			return nil, err
		}
		events = append(events, d.match.Tell(logged, audience)...)
	}
	addRepliesUpTo(last)
	addUtterancesBefore(last)
	return events, nil
}

// precedes reports whether an utterance is told before an entry. Prose stands above the entry that reveals it.
func precedes(utterance store.Utterance, seq int) bool {
	return utterance.Seq < seq || utterance.Seq == seq && utterance.Kind == store.Prose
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
	earlier, err := Archive{Log: archive.Earlier, Words: archive.Words}.Events()
	if err != nil {
		return Story{}, err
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
func (d *Duel) OldCard(stored store.OldCard, archive Archive) (OldCard, error) {
	story, err := d.story(archive, stored.NewsSeq, stored.LastSeq)
	old := OldCard{Scene: d.publicScene(), Story: story, DeleteIfEmpty: d.row.Uttered > 0}
	if stored.AfterSeq == 0 {
		old.Stakes = archive.Stakes().Text
	}
	return old, err
}

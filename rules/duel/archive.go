package duel

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// Archive is what a snapshot leaves out: more of a duel's log, and its members' words.
type Archive struct {
	Log   []Entry
	Words map[int]Words
	// Earlier has some rounds' ends and GM's changes from before Log, for a card to tell in brief.
	Earlier []Entry
	// Speeches are read only for a chronicle. In the channel they have messages of their own.
	Speeches []Speech
}

// A duel's stakes, and an encounter's opening, belong to no entry. They are kept among its words under these seqs.
const (
	StakesSeq  = 0
	OpeningSeq = -1
)

// Words is a member's text in a duel: the stakes, narration, or the name of whoever it gave a seat.
type Words struct {
	Seq    int
	Author server.MemberID
	Text   string
}

// Stakes returns what the fight is for, which may be empty.
func (a Archive) Stakes() Words { return a.Words[StakesSeq] }

// WithOpening puts an encounter's opening, if there is one, before some events.
func (a Archive) WithOpening(events []rules.Event) []rules.Event {
	if opening, exists := a.Words[OpeningSeq]; exists {
		return slices.Insert(events, 0, rules.Event(match.Said{Text: opening.Text}))
	}
	return events
}

// EventsOf returns what one entry brought about, with its words put back in.
func (a Archive) EventsOf(row Entry) ([]rules.Event, error) {
	events, err := row.decodedEvents()
	words, found := a.Words[row.Seq]
	for i, event := range events {
		switch e := event.(type) {
		case match.Said:
			events[i] = match.Said{Text: words.Text}
		case match.Assigned:
			// Empty words mean the bot. There are none if the member is not known, as after they were forgotten.
			events[i] = match.Assigned{Seat: e.Seat, To: words.Text, ToBot: found && words.Author == ""}
		}
	}
	return events, err
}

// Record returns a finished match as a record, given the whole archive. It holds every secret.
func (d *Duel) Record(archive Archive) (match.Record, error) {
	if d.data.Phase != Finished {
		return match.Record{}, fmt.Errorf("duel %d is %s, and only a finished one has a record", d.data.ID, d.data.Phase)
	}
	record := match.Record{
		Setup:  d.setup(),
		Number: int64(d.data.ID),
		Stakes: archive.Stakes().Text,
		Ending: d.match.Ending(),

		HitPoints: d.hitPointsResults(),
	}
	if opening, exists := archive.Words[OpeningSeq]; exists {
		record.Moves = append(record.Moves, match.Entry{GM: match.Say, Text: opening.Text})
	}
	nextSeat := len(record.Fighters)
	for _, row := range archive.Log {
		if len(row.Entry) == 0 {
			continue
		}
		entry, dice, err := d.entryAndDiceOf(row)
		if err != nil {
			return match.Record{}, fmt.Errorf("duel %d, entry %d: %w", d.data.ID, row.Seq, err)
		}
		// The log holds no member's words, so a reinforcement's names, narration and terms are put back in.
		if entry.GM == match.Add {
			entry.Fighter = new(d.data.Seats[nextSeat].fighter())
			nextSeat++
		}
		switch entry.GM {
		case match.Say, match.Set, match.Stunt:
			entry.Text = archive.Words[row.Seq].Text
		case match.Offer, match.AcceptOffer:
			entry.Text = d.offerTextAt(row.Seq)
		}
		record.Moves = append(record.Moves, entry)
		record.Dice = append(record.Dice, dice...)
	}
	return record, nil
}

func (d *Duel) entryAndDiceOf(row Entry) (match.Entry, []rules.Die, error) {
	entry, err := d.entryOf(row)
	if err != nil || len(row.Dice) == 0 {
		return entry, nil, err
	}
	var dice []rules.Die
	err = json.Unmarshal(row.Dice, &dice)
	return entry, dice, err
}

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
// to another, with the replies and speeches that go with each.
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

// eventsOf returns what an entry brought about, with the names and terms that are kept beside the log put back in.
func (d *Duel) eventsOf(archive Archive, row Entry) ([]rules.Event, error) {
	events, err := archive.EventsOf(row)
	for i, event := range events {
		switch e := event.(type) {
		case match.Undone:
			e.Gone = nil // An event that was made here, and not read back, has the names already.
			for _, reply := range d.data.Replies {
				if reply.Answer == removedByUndo && reply.Seq == row.Seq {
					e.Gone = append(e.Gone, reply.Name)
				}
			}
			events[i] = e
		case match.Offered:
			e.Text = d.offerTextAt(row.Seq)
			events[i] = e
		case match.TermsAgreed:
			e.Text = d.offerTextAt(row.Seq)
			events[i] = e
		}
	}
	return events, err
}

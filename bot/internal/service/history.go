package duel

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// HistoryQuery asks for a page, from 0, of a server's finished duels.
type HistoryQuery struct {
	Player store.MemberID
	NPC    store.SheetKey
	Page   int
}

// History is a page of finished duels, the last to end first.
type History struct {
	HistoryQuery
	Duels        []Heading
	Total, Pages int
}

const historyPageLength = 10

// pageOf keeps a page number within a list, and returns it with the number of pages.
func pageOf(page, total, length int) (within, pages int) {
	pages = max((total+length-1)/length, 1)
	return min(max(page, 0), pages-1), pages
}

// History returns a page of the finished duels of the actor's server.
func (s *Service) History(ctx context.Context, actor Actor, query HistoryQuery) (History, error) {
	return fetch(ctx, s.read, actor, func(c *call) (history History, err error) {
		filter := store.Filter{Guild: actor.Guild, Player: query.Player, NPC: query.NPC}
		if history.Total, err = c.CountFinished(filter); err != nil {
			return history, err
		}
		history.HistoryQuery = query
		history.Page, history.Pages = pageOf(query.Page, history.Total, historyPageLength)
		ids, err := c.Finished(filter, history.Page*historyPageLength, historyPageLength)
		for _, id := range ids {
			row, err := c.row(id)
			if err != nil {
				return history, err
			}
			history.Duels = append(history.Duels, headingOf(row))
		}
		return history, err
	})
}

// Chronicle is a whole duel as one member may know it.
type Chronicle struct {
	Scene
	Stakes string
	// Events are those that were logged, whatever the rules have become since.
	Events []rules.Event
	// Files is nil unless it was asked for and the duel is over.
	Files *Files
}

// Files is what a finished duel's attachments are made from.
type Files struct {
	// Cast and States hold secrets, and are for the chart alone, which shows a veiled fighter's health as a share.
	Cast   []match.Fighter
	States []match.Match
	// Record is nil if it would show the member an NPC's sheet.
	Record *match.Record
}

// Chronicle returns a duel round by round. One under way gives only what its cards have told.
func (s *Service) Chronicle(ctx context.Context, actor Actor, id store.DuelID, withFiles bool) (Chronicle, error) {
	return on(ctx, s.read, actor, id, func(d *duel) (Chronicle, error) {
		if d.Phase == store.Lapsed || !d.begun() {
			return Chronicle{}, d.checkPlaying()
		}
		powers, powersErr := d.hasPowers()
		log, logErr := d.call.Entries(id, 0)
		words, wordsErr := d.call.Words(id)
		audience := rules.Audience{GM: powers}
		scene, sceneErr := d.scene(audience)
		events, eventsErr := eventsOf(log, words)
		if err := cmp.Or(powersErr, logErr, wordsErr, sceneErr, eventsErr); err != nil {
			return Chronicle{}, err
		}
		chronicle := Chronicle{Scene: scene, Stakes: words[store.StakesSeq].Text, Events: d.match.Tell(events, audience)}
		if !withFiles || d.Phase != store.Finished {
			return chronicle, nil
		}
		record, recordErr := d.record(log, words)
		states, statesErr := d.states(log)
		chronicle.Files = &Files{Cast: record.Cast(), States: states}
		if secret := d.GM != "" || slices.ContainsFunc(d.Seats, func(s store.Seat) bool { return s.Veiled }); powers || !secret {
			chronicle.Files.Record = &record
		}
		return chronicle, cmp.Or(recordErr, statesErr)
	})
}

// states returns the stored states of the log. That of an entry which can outlive an undo may be of a round that never was.
func (d *duel) states(log []store.Entry) (states []match.Match, err error) {
	for _, row := range log {
		if len(row.State) == 0 {
			continue
		}
		if entry, err := match.ParseEntry(d.Rules, row.Entry); err == nil && outlivesUndo(entry) {
			continue
		}
		after, err := match.Decode(d.Rules, row.State)
		if err != nil {
			return nil, err
		}
		states = append(states, after)
	}
	return states, nil
}

// record returns the match as a record, with the names and words put back in.
func (d *duel) record(log []store.Entry, words map[int]store.Words) (match.Record, error) {
	setup, err := d.setup()
	if err != nil {
		return match.Record{}, err
	}
	record := match.Record{Setup: setup, Number: int64(d.ID), Stakes: words[store.StakesSeq].Text, Ending: d.match.Ending()}
	seated := len(setup.Fighters)
	for _, row := range log {
		if len(row.Entry) == 0 {
			continue
		}
		entry, err := match.ParseEntry(d.Rules, row.Entry)
		var dice []rules.Die
		if err == nil && len(row.Dice) > 0 {
			err = json.Unmarshal(row.Dice, &dice)
		}
		if err == nil && entry.GM == match.Add {
			*entry.Fighter, err = fighterIn(d.Seats[seated])
			seated++
		}
		if err != nil {
			return record, fmt.Errorf("duel %d, entry %d: %w", d.ID, row.Seq, err)
		}
		entry.Text = words[row.Seq].Text
		record.Moves, record.Dice = append(record.Moves, entry), append(record.Dice, dice...)
	}
	return record, nil
}

// Export hands over the record of one finished match or, for 0, of each in turn. It is for the operator.
func Export(ctx context.Context, db *store.DB, id store.DuelID, each func(match.Record) error) error {
	return db.Read(ctx, func(tx *store.Tx) (err error) {
		ids := []store.DuelID{id}
		if id == 0 {
			if ids, err = tx.AllFinished(); err != nil {
				return err
			}
		}
		for _, id := range ids {
			record, err := finishedRecord(&call{Tx: tx}, id)
			if err == nil {
				err = cmp.Or(each(record), ctx.Err())
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func finishedRecord(c *call, id store.DuelID) (match.Record, error) {
	d, err := c.load(id)
	if errors.Is(err, store.ErrNotFound) {
		return match.Record{}, fmt.Errorf("there is no match %d", id)
	}
	if err != nil {
		return match.Record{}, err
	}
	if d.Phase != store.Finished {
		return match.Record{}, fmt.Errorf("duel %d is %s, and only a finished one has a record", id, d.Phase)
	}
	log, logErr := c.Entries(id, 0)
	words, wordsErr := c.Words(id)
	if err := cmp.Or(logErr, wordsErr); err != nil {
		return match.Record{}, err
	}
	return d.record(log, words)
}

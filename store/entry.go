package store

import (
	"fmt"
	"slices"

	"duelbot/rules/duel"
)

func entryColumns(e *duel.Entry) columns {
	return columns{
		{"seq", &e.Seq}, {"step", &e.Step}, {"interaction", &e.Interaction}, {"entry", &e.Entry}, {"dice", &e.Dice},
		{"events", &e.Events}, {"state", &e.State}, {"opens_round", &e.OpensRound}, {"undone", &e.Undone},
	}
}

var selectEntries = `SELECT ` + entryColumns(new(duel.Entry)).names() + `
	FROM entries WHERE duel = +? AND seq >= +? AND NOT undone ORDER BY seq`

var insertEntry = `INSERT ` + append(entryColumns(new(duel.Entry)), columns{{name: "duel"}}...).into("entries")

// AppendEntry adds a row to a duel's log.
func (tx *Tx) AppendEntry(id duel.ID, entry duel.Entry) error {
	entry.State = compress(entry.State)
	return tx.exec(insertEntry, append(entryColumns(&entry).fields(), id)...)
}

// Entries returns a duel's log from a seq on, without what was undone.
func (tx *Tx) Entries(id duel.ID, from int) ([]duel.Entry, error) {
	log, err := rows(tx, func(e *duel.Entry) []any { return entryColumns(e).fields() }, selectEntries, id, from)
	if err != nil {
		return nil, err
	}
	for i, entry := range log {
		if log[i].State, err = decompress(entry.State); err != nil {
			return nil, fmt.Errorf("%w: entry %d of duel %d: %w", ErrDamaged, entry.Seq, id, err)
		}
	}
	return log, nil
}

// NotableEntries returns the last few entries that open a round, are a GM's or are a yield,
// of those after one seq and up to another. They come oldest first, and hold only their seq and their events.
func (tx *Tx) NotableEntries(id duel.ID, after, last, most int) ([]duel.Entry, error) {
	found, err := rows(tx, func(e *duel.Entry) []any { return []any{&e.Seq, &e.Events} }, `
		SELECT seq, events FROM entries WHERE duel = +?1 AND seq > +?2 AND seq <= +?3 AND NOT undone
		AND length(events) > 0 AND (opens_round > 0
			OR CAST(entry AS TEXT) ->> 'gm' IS NOT NULL OR CAST(entry AS TEXT) ->> 'move' = 'yield')
		ORDER BY seq DESC LIMIT +?4`, id, after, last, most)
	slices.Reverse(found)
	return found, err
}

// MarkUndone takes an entry out of the match. It stays in the log.
func (tx *Tx) MarkUndone(id duel.ID, seq int) error {
	return tx.exec(`UPDATE entries SET undone = 1 WHERE duel = ? AND seq = ?`, id, seq)
}

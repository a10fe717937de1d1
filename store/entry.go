package store

import (
	"fmt"
	"slices"
)

// Entry is one row of a duel's log. It names seats only, never members.
type Entry struct {
	Seq, Step   int
	Interaction InteractionID
	// Entry is as the match record spells it. It is empty for the beginning and for an undo.
	Entry []byte
	// Dice, Events and State are empty for a choice that was only sealed.
	Dice, Events, State []byte
	// OpensRound is the round at whose start State stands, or 0.
	OpensRound int
	Undone     bool
}

func (e *Entry) columns() columns {
	return columns{
		{"seq", &e.Seq}, {"step", &e.Step}, {"interaction", &e.Interaction}, {"entry", &e.Entry}, {"dice", &e.Dice},
		{"events", &e.Events}, {"state", &e.State}, {"opens_round", &e.OpensRound}, {"undone", &e.Undone},
	}
}

var selectEntries = `SELECT ` + new(Entry).columns().names() + `
	FROM entries WHERE duel = +? AND seq >= +? AND NOT undone ORDER BY seq`

var insertEntry = `INSERT ` + append(new(Entry).columns(), columns{{name: "duel"}}...).into("entries")

// AppendEntry adds a row to a duel's log.
func (tx *Tx) AppendEntry(duel DuelID, entry Entry) error {
	entry.State = pack(entry.State)
	return tx.exec(insertEntry, append(entry.columns().fields(), duel)...)
}

// Entries returns a duel's log from a seq on, without what was undone.
func (tx *Tx) Entries(duel DuelID, from int) ([]Entry, error) {
	log, err := rows(tx, func(e *Entry) []any { return e.columns().fields() }, selectEntries, duel, from)
	if err != nil {
		return nil, err
	}
	for i, entry := range log {
		if log[i].State, err = unpack(entry.State); err != nil {
			return nil, fmt.Errorf("%w: entry %d of duel %d: %w", ErrDamaged, entry.Seq, duel, err)
		}
	}
	return log, nil
}

// Landmarks returns the last few entries after one seq and up to another that open a round,
// or are a GM's or a yield.
// They come oldest first, and hold only their seq and their events.
func (tx *Tx) Landmarks(duel DuelID, after, last, most int) ([]Entry, error) {
	found, err := rows(tx, func(e *Entry) []any { return []any{&e.Seq, &e.Events} }, `
		SELECT seq, events FROM entries WHERE duel = +?1 AND seq > +?2 AND seq <= +?3 AND NOT undone
		AND length(events) > 0 AND (opens_round > 0
			OR CAST(entry AS TEXT) ->> 'gm' IS NOT NULL OR CAST(entry AS TEXT) ->> 'move' = 'yield')
		ORDER BY seq DESC LIMIT +?4`, duel, after, last, most)
	slices.Reverse(found)
	return found, err
}

// RoundStart returns the seq of the last entry that opens the given round, or failing that an earlier one.
//
// Deprecated: an undo needs more than this. Read the log with Entries.
func (tx *Tx) RoundStart(duel DuelID, round int) (int, error) {
	return value[int](tx, `
		SELECT seq FROM entries WHERE duel = ? AND opens_round BETWEEN 1 AND ? AND NOT undone
		ORDER BY seq DESC LIMIT 1`, duel, round)
}

// MarkUndone takes an entry out of the match. It stays in the log.
func (tx *Tx) MarkUndone(duel DuelID, seq int) error {
	return tx.exec(`UPDATE entries SET undone = 1 WHERE duel = ? AND seq = ?`, duel, seq)
}

// StakesSeq is the seq under which a duel's stakes are kept among its words.
const StakesSeq = 0

// Words is a member's text in a duel: the stakes, an entry's narration, or the name of whoever it gave a seat.
type Words struct {
	Seq    int
	Author MemberID
	Text   string
}

// AddWords keeps a member's text.
func (tx *Tx) AddWords(duel DuelID, words Words) error {
	return tx.exec(`INSERT INTO words VALUES (?, ?, ?, ?)`, duel, words.Seq, words.Author, words.Text)
}

// Words returns a duel's texts by seq.
func (tx *Tx) Words(duel DuelID) (map[int]Words, error) {
	all, err := rows(tx, func(w *Words) []any { return []any{&w.Seq, &w.Author, &w.Text} },
		`SELECT seq, author, text FROM words WHERE duel = ?`, duel)
	bySeq := make(map[int]Words, len(all))
	for _, words := range all {
		bySeq[words.Seq] = words
	}
	return bySeq, err
}

// FirstUse records an interaction, and reports whether it is new.
func (tx *Tx) FirstUse(id InteractionID, now Instant) (bool, error) {
	return valueOrZero[bool](tx, `INSERT OR IGNORE INTO interactions VALUES (?, ?) RETURNING 1`, id, now)
}

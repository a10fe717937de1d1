package store

import "duelbot/rules"

// Utterance is something that a member has written for a fighter, and that is public.
type Utterance struct {
	// Number counts a duel's utterances from 1.
	Number int
	// Seq is that of the entry which revealed the prose, or which the other kinds follow.
	Seq    int
	Seat   rules.Seat
	Kind   UtteranceKind
	Author MemberID
	Text   string
}

// UtteranceKind is how an utterance came about.
type UtteranceKind string

// Prose was sealed with a move, Speech is said openly, and a FinishingLine is a winner's.
const (
	Prose         UtteranceKind = "prose"
	Speech        UtteranceKind = "speech"
	FinishingLine UtteranceKind = "finish"
)

func (u *Utterance) columns() columns {
	return columns{
		{"number", &u.Number}, {"seq", &u.Seq}, {"seat", &u.Seat},
		{"kind", &u.Kind}, {"author", &u.Author}, {"text", &u.Text},
	}
}

// AddUtterance keeps an utterance.
func (tx *Tx) AddUtterance(duel DuelID, utterance Utterance) error {
	row := append(utterance.columns(), columns{{"duel", duel}}...)
	return tx.exec(`INSERT `+row.into("utterances"), row.fields()...)
}

// Utterances lists some of a duel's utterances after a number, in order.
func (tx *Tx) Utterances(duel DuelID, after, most int) ([]Utterance, error) {
	return rows(tx, func(u *Utterance) []any { return u.columns().fields() },
		`SELECT `+new(Utterance).columns().names()+`
		FROM utterances WHERE duel = ? AND number > ? ORDER BY number LIMIT ?`, duel, after, most)
}

// DropUndoneUtterances deletes what was said in the part of a duel that is undone, or by a fighter who is gone with it.
func (tx *Tx) DropUndoneUtterances(duel DuelID) error {
	return tx.exec(`
		DELETE FROM utterances WHERE duel = ?1 AND (seq IN (SELECT seq FROM entries WHERE duel = ?1 AND undone)
			OR seat NOT IN (SELECT seat FROM seats WHERE duel = ?1))`, duel)
}

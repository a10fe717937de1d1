package store

import "duelbot/rules/duel"

func utteranceColumns(u *duel.UtteranceRow) columns {
	return columns{
		{"number", &u.Number}, {"seq", &u.Seq}, {"seat", &u.Seat},
		{"kind", &u.Kind}, {"author", &u.Author}, {"text", &u.Text},
	}
}

// AddUtterance keeps an utterance.
func (tx *Tx) AddUtterance(id duel.ID, utterance duel.UtteranceRow) error {
	row := append(utteranceColumns(&utterance), columns{{"duel", id}}...)
	return tx.exec(`INSERT `+row.into("speeches"), row.fields()...)
}

// Utterances lists some of a duel's utterances after a number, in order.
func (tx *Tx) Utterances(id duel.ID, after, most int) ([]duel.UtteranceRow, error) {
	return rows(tx, func(u *duel.UtteranceRow) []any { return utteranceColumns(u).fields() },
		`SELECT `+utteranceColumns(new(duel.UtteranceRow)).names()+`
		FROM speeches WHERE duel = ? AND number > ? ORDER BY number LIMIT ?`, id, after, most)
}

// DropUndoneUtterances deletes what was said in the part of a duel that is undone, or by a fighter who is gone with it.
func (tx *Tx) DropUndoneUtterances(id duel.ID, now duel.Instant) error {
	return tx.erase(now, `
		DELETE FROM speeches WHERE duel = ?1 AND (seq IN (SELECT seq FROM entries WHERE duel = ?1 AND undone)
			OR seat NOT IN (SELECT seat FROM seats WHERE duel = ?1))`, id)
}

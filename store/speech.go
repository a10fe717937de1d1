package store

import "duelbot/rules/duel"

func speechColumns(u *duel.Speech) columns {
	return columns{
		{"number", &u.Number}, {"seq", &u.Seq}, {"seat", &u.Seat},
		{"kind", &u.Kind}, {"author", &u.Author}, {"text", &u.Text},
	}
}

// AddSpeech keeps a speech.
func (tx *Tx) AddSpeech(id duel.ID, speech duel.Speech) error {
	row := append(speechColumns(&speech), columns{{"duel", id}}...)
	return tx.exec(`INSERT `+row.into("speeches"), row.fields()...)
}

// Speeches lists some of a duel's speeches after a number, in order.
func (tx *Tx) Speeches(id duel.ID, after, most int) ([]duel.Speech, error) {
	return rows(tx, func(u *duel.Speech) []any { return speechColumns(u).fields() },
		`SELECT `+speechColumns(new(duel.Speech)).names()+`
		FROM speeches WHERE duel = ? AND number > ? ORDER BY number LIMIT ?`, id, after, most)
}

// DropUndoneSpeeches deletes what was said in the part of a duel that is undone, or by a fighter who is gone with it.
func (tx *Tx) DropUndoneSpeeches(id duel.ID, now duel.Instant) error {
	return tx.erase(now, `
		DELETE FROM speeches WHERE duel = ?1 AND (seq IN (SELECT seq FROM entries WHERE duel = ?1 AND undone)
			OR seat NOT IN (SELECT seat FROM seats WHERE duel = ?1))`, id)
}

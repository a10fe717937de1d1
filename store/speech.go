package store

import "duelbot/rules/duel"

func speechColumns(s *duel.Speech) columns {
	return columns{
		{"number", &s.Number}, {"seq", &s.Seq}, {"seat", &s.Seat},
		{"kind", &s.Kind}, {"author", &s.Author}, {"text", &s.Text},
	}
}

// AddSpeech keeps a speech.
func (tx *Tx) AddSpeech(id duel.ID, speech duel.Speech) error {
	row := append(speechColumns(&speech), columns{{"duel", id}}...)
	return tx.exec(`INSERT `+row.into("speeches"), row.fields()...)
}

// Speeches lists some of a duel's speeches after a number, in order.
func (tx *Tx) Speeches(id duel.ID, after, most int) ([]duel.Speech, error) {
	return rows(tx, func(s *duel.Speech) []any { return speechColumns(s).fields() },
		`SELECT `+speechColumns(new(duel.Speech)).names()+`
		FROM speeches WHERE duel = ? AND number > ? ORDER BY number LIMIT ?`, id, after, most)
}

// Descriptions returns those of a duel's speeches that were revealed with moves, by an entry or after it.
func (tx *Tx) Descriptions(id duel.ID, from int) ([]duel.Speech, error) {
	return rows(tx, func(s *duel.Speech) []any { return speechColumns(s).fields() },
		`SELECT `+speechColumns(new(duel.Speech)).names()+`
		FROM speeches WHERE duel = ? AND seq >= ? AND kind = ? ORDER BY number`, id, from, duel.Description)
}

// DropUndoneWords deletes what was said or narrated in the part of a duel that is undone,
// or by a fighter who is gone with it.
func (tx *Tx) DropUndoneWords(id duel.ID, now duel.Instant) error {
	err := tx.erase(now,
		`DELETE FROM words WHERE duel = ?1 AND seq IN (SELECT seq FROM entries WHERE duel = ?1 AND undone)`, id)
	if err != nil {
		return err
	}
	return tx.erase(now, `
		DELETE FROM speeches WHERE duel = ?1 AND (seq IN (SELECT seq FROM entries WHERE duel = ?1 AND undone)
			OR seat NOT IN (SELECT seat FROM seats WHERE duel = ?1))`, id)
}

// RenumberSpeeches has a duel's speeches follow their fighters, and stand at the new beginning of its match.
func (tx *Tx) RenumberSpeeches(id duel.ID, gone duel.GoneSeat) error {
	return tx.exec(`UPDATE speeches SET seat = seat - (seat > ?), seq = ? WHERE duel = ?`, gone.Seat, gone.Seq, id)
}

// AddWords keeps a member's text.
func (tx *Tx) AddWords(id duel.ID, words duel.Words) error {
	return tx.exec(`INSERT INTO words VALUES (?, ?, ?, ?)`, id, words.Seq, words.Author, words.Text)
}

// Words returns a duel's texts by seq.
func (tx *Tx) Words(id duel.ID) (map[int]duel.Words, error) {
	all, err := rows(tx, func(w *duel.Words) []any { return []any{&w.Seq, &w.Author, &w.Text} },
		`SELECT seq, author, text FROM words WHERE duel = ?`, id)
	bySeq := make(map[int]duel.Words, len(all))
	for _, words := range all {
		bySeq[words.Seq] = words
	}
	return bySeq, err
}

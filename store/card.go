package store

import "duelbot/rules/duel"

func cardFields(c *duel.ReplacedCard) []any {
	return []any{&c.Channel, &c.Message, &c.AfterSeq, &c.NewsSeq, &c.LastSeq}
}

// AddOldCard notes a card that must shrink to its story.
func (tx *Tx) AddOldCard(id duel.ID, card duel.ReplacedCard) error {
	return tx.exec(`INSERT OR IGNORE INTO old_cards VALUES (?, ?, ?, ?, ?, ?)`,
		append([]any{id}, cardFields(&card)...)...)
}

// DropOldCard notes that a card needs nothing more.
func (tx *Tx) DropOldCard(id duel.ID, card duel.ReplacedCard) error {
	return tx.exec(`DELETE FROM old_cards WHERE duel = ? AND message = ?`, id, card.Message)
}

// OldCards lists a duel's cards that must shrink to their stories.
func (tx *Tx) OldCards(id duel.ID) ([]duel.ReplacedCard, error) {
	return rows(tx, cardFields,
		`SELECT channel, message, after_seq, news_seq, last_seq FROM old_cards WHERE duel = ?`, id)
}

// Unshown lists the duels for which Discord has something still to be sent.
func (tx *Tx) Unshown() ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels
		WHERE trouble = '' AND (rev > shown_rev OR uttered > shown_uttered OR owed_to_parent != ''
			OR id IN (SELECT duel FROM old_cards))`)
}

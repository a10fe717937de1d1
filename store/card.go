package store

// OldCard is a card that a newer one has replaced, and that still has its controls.
type OldCard struct {
	Channel ChannelID
	Message MessageID
}

// AddOldCard notes a card that must lose its controls.
func (tx *Tx) AddOldCard(duel DuelID, card OldCard) error {
	return tx.exec(`INSERT OR IGNORE INTO old_cards VALUES (?, ?, ?)`, duel, card.Channel, card.Message)
}

// DropOldCard notes that a card needs nothing more.
func (tx *Tx) DropOldCard(duel DuelID, card OldCard) error {
	return tx.exec(`DELETE FROM old_cards WHERE duel = ? AND message = ?`, duel, card.Message)
}

// OldCards lists a duel's cards that must lose their controls.
func (tx *Tx) OldCards(duel DuelID) ([]OldCard, error) {
	return rows(tx, func(c *OldCard) []any { return []any{&c.Channel, &c.Message} },
		`SELECT channel, message FROM old_cards WHERE duel = ?`, duel)
}

// Unshown lists the duels for which Discord has something still to be sent.
func (tx *Tx) Unshown() ([]DuelID, error) {
	return values[DuelID](tx, `
		SELECT id FROM duels
		WHERE trouble = '' AND (rev > shown_rev OR id IN (SELECT duel FROM old_cards))`)
}

package store

// OldCard is a card that a newer one has replaced, and that still has its controls.
type OldCard struct {
	Channel ChannelID
	Message MessageID
	// The card has told the entries after AfterSeq up to LastSeq. Those after NewsSeq were its news.
	// One that was posted after entry 9, and last edited for entries 31 to 33, has 9, 30 and 33.
	AfterSeq, NewsSeq, LastSeq int
}

func (c *OldCard) fields() []any {
	return []any{&c.Channel, &c.Message, &c.AfterSeq, &c.NewsSeq, &c.LastSeq}
}

// AddOldCard notes a card that must shrink to its story.
func (tx *Tx) AddOldCard(duel DuelID, card OldCard) error {
	return tx.exec(`INSERT OR IGNORE INTO old_cards VALUES (?, ?, ?, ?, ?, ?)`,
		append([]any{duel}, card.fields()...)...)
}

// DropOldCard notes that a card needs nothing more.
func (tx *Tx) DropOldCard(duel DuelID, card OldCard) error {
	return tx.exec(`DELETE FROM old_cards WHERE duel = ? AND message = ?`, duel, card.Message)
}

// OldCards lists a duel's cards that must shrink to their stories.
func (tx *Tx) OldCards(duel DuelID) ([]OldCard, error) {
	return rows(tx, (*OldCard).fields,
		`SELECT channel, message, after_seq, news_seq, last_seq FROM old_cards WHERE duel = ?`, duel)
}

// Unshown lists the duels for which Discord has something still to be sent.
func (tx *Tx) Unshown() ([]DuelID, error) {
	return values[DuelID](tx, `
		SELECT id FROM duels
		WHERE trouble = '' AND (rev > shown_rev OR uttered > shown_uttered OR owed_to_parent != ''
			OR id IN (SELECT duel FROM old_cards))`)
}

package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// An import, or a save that raises a question, is kept here until its member presses a button.

// PutPendingImport keeps an import until it is confirmed, in place of the member's earlier one.
func (tx *Tx) PutPendingImport(owner server.Member, id server.InteractionID, body []byte, now duel.Instant) error {
	if err := tx.erase(now, `DELETE FROM drafts WHERE owner = ? AND guild = ?`, owner.ID, owner.Guild); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO drafts VALUES (?, ?, ?, ?, ?)`, owner.ID, owner.Guild, id, compress(body), now)
}

// PendingImport returns an import, or ErrNotFound.
func (tx *Tx) PendingImport(owner server.Member, id server.InteractionID) ([]byte, error) {
	stored, err := value[[]byte](tx, `SELECT body FROM drafts WHERE owner = ? AND guild = ? AND interaction = ?`,
		owner.ID, owner.Guild, id)
	if err != nil {
		return nil, err
	}
	return decompress(stored)
}

// DeletePendingImport deletes an import that has been confirmed, or returns ErrNotFound.
func (tx *Tx) DeletePendingImport(owner server.Member, id server.InteractionID) error {
	_, err := value[bool](tx, `DELETE FROM drafts WHERE owner = ? AND guild = ? AND interaction = ? RETURNING 1`,
		owner.ID, owner.Guild, id)
	return err
}

// PutPendingSave keeps a save until it is confirmed. Only the member's newest stay, up to so many in all.
func (tx *Tx) PutPendingSave(
	owner server.Member, id server.InteractionID, body []byte, most int, now duel.Instant,
) error {
	const insert = `INSERT INTO pending_saves VALUES (?, ?, ?, ?, ?)`
	if err := tx.exec(insert, owner.ID, owner.Guild, id, body, now); err != nil {
		return err
	}
	return tx.erase(now, `
		DELETE FROM pending_saves WHERE rowid IN (
			SELECT rowid FROM pending_saves WHERE owner = ? AND guild = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
		owner.ID, owner.Guild, most)
}

// PendingSave returns a save, or ErrNotFound.
func (tx *Tx) PendingSave(owner server.Member, id server.InteractionID) ([]byte, error) {
	return value[[]byte](tx, `SELECT body FROM pending_saves WHERE owner = ? AND guild = ? AND interaction = ?`,
		owner.ID, owner.Guild, id)
}

// DeletePendingSave deletes a save that has been confirmed.
func (tx *Tx) DeletePendingSave(owner server.Member, id server.InteractionID) error {
	return tx.exec(`DELETE FROM pending_saves WHERE owner = ? AND guild = ? AND interaction = ?`,
		owner.ID, owner.Guild, id)
}

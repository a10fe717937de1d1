package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// RecordInteraction records an interaction, and reports whether it is new.
func (tx *Tx) RecordInteraction(id server.InteractionID, now duel.Instant) (bool, error) {
	return valueOrZero[bool](tx, `INSERT OR IGNORE INTO interactions VALUES (?, ?) RETURNING 1`, id, now)
}

package ledger

import (
	"context"

	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Read is db.Read for work that has a result.
func Read[T any](ctx context.Context, db *store.DB, work func(*store.Tx) (T, error)) (T, error) {
	var result T
	err := db.Read(ctx, func(tx *store.Tx) (err error) {
		result, err = work(tx)
		return err
	})
	return result, err
}

// Write is db.Write for work that has a result.
func Write[T any](ctx context.Context, db *store.DB, work func(*store.Tx) (T, error)) (T, error) {
	var result T
	err := db.Write(ctx, func(tx *store.Tx) (err error) {
		result, err = work(tx)
		return err
	})
	return result, err
}

// Once refuses an interaction that Discord has delivered before. It opens any write that a repeat would do twice.
func Once(tx *store.Tx, id server.InteractionID, now duel.Instant) error {
	first, err := tx.RecordInteraction(id, now)
	if err != nil {
		return err
	}
	if !first {
		return refusal.AlreadyDone
	}
	return nil
}

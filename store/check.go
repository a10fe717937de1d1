package store

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"duelbot/rules/duel"
)

// Condition is what Check finds of a sound database.
type Condition struct {
	// Outdated is set if a starting bot would migrate it.
	Outdated bool
	// Empty is set if it has no tables, as when a copy has failed.
	Empty bool
	// LastConnected is when a bot that uses it was last connected, or 0.
	LastConnected duel.Instant
}

// Check reads a whole database, to see that Open would take it and that it is sound.
// It neither creates, claims nor migrates one, and a bot may go on writing meanwhile.
func Check(ctx context.Context, path string) (Condition, error) {
	file, err := openReadOnly(path)
	if err != nil {
		return Condition{}, err
	}
	var condition Condition
	err = readFrom(file.pool, func(tx *Tx) (err error) {
		condition, err = tx.condition(ctx)
		return err
	})
	return condition, errors.Join(err, file.close())
}

func (tx *Tx) condition(ctx context.Context) (Condition, error) {
	version, err := tx.formatVersion()
	if err != nil {
		return Condition{}, err
	}
	condition := Condition{Outdated: version < newestFormat, Empty: version == 0}
	if condition.Empty {
		return condition, nil
	}
	var verdict string
	if err := tx.conn.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return Condition{}, err
	}
	if verdict != "ok" {
		return Condition{}, fmt.Errorf("%w (%s)", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	condition.LastConnected, err = value[duel.Instant](tx, `SELECT coalesce(max(at), 0) FROM pulses`)
	return condition, err
}

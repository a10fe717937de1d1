package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// Condition is what Check finds of a sound database.
type Condition struct {
	// Outdated is set if Open would migrate it.
	Outdated bool
	// Empty is set if it has no tables, as when a copy has failed.
	Empty bool
	// LastPulse is when a bot that uses it was last connected, or 0.
	LastPulse Instant
}

// Check reads a whole database, to see that Open would take it and that it is sound.
// It neither creates, claims nor migrates one, and a bot may go on writing meanwhile.
func Check(ctx context.Context, path string) (Condition, error) {
	pool, err := openUntouched(path)
	if err != nil {
		return Condition{}, err
	}
	var condition Condition
	err = transact(pool, `BEGIN`, func(tx *Tx) (err error) {
		condition, err = tx.condition(ctx)
		return err
	})
	return condition, errors.Join(err, pool.Close())
}

func openUntouched(path string) (*sql.DB, error) {
	path, err := realPath(path)
	if err != nil {
		return nil, err
	}
	source := dataSource(path) + "&mode=ro"
	if _, err := os.Stat(path + "-wal"); errors.Is(err, os.ErrNotExist) {
		// With no log to read, the file is whole. Told so, SQLite leaves no side files behind.
		source += "&immutable=1"
	}
	return sql.Open("sqlite3", source)
}

func (tx *Tx) condition(ctx context.Context) (Condition, error) {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return Condition{}, err
	}
	version, err := tx.formatVersion(len(files))
	if err != nil {
		return Condition{}, err
	}
	condition := Condition{Outdated: version < len(files), Empty: version == 0}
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
	condition.LastPulse, err = value[Instant](tx, `SELECT coalesce(max(at), 0) FROM pulses`)
	return condition, err
}

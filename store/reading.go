package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"
)

// openToRead never changes the file, which may be the backup that is the way back from an upgrade.
// The queries know only the newest format, so an older one is read from a migrated copy.
func (db *DB) openToRead(ctx context.Context, path string) (err error) {
	db.original, err = openReadOnly(path)
	if err != nil {
		return err
	}
	version, err := db.original.format()
	if err != nil {
		return err
	}
	if version == newestFormat {
		db.readers, db.writer = db.original.pool, db.original.pool
		return nil
	}
	if err := db.openMigratedCopy(ctx); err != nil {
		return fmt.Errorf("reading format %d takes a temporary copy, which failed: %w", version, classify(err))
	}
	return nil
}

// temporaryDatabase has no name. SQLite keeps its first 256 MiB in memory, and any more in a file that
// the system deletes however the process ends.
const temporaryDatabase = "file:?_cache_size=-262144&_journal_mode=MEMORY&_foreign_keys=on"

func (db *DB) openMigratedCopy(ctx context.Context) error {
	temporary, err := sql.Open("sqlite3", temporaryDatabase)
	if err != nil {
		return err
	}
	temporary.SetMaxOpenConns(1) // A second connection would get an empty database of its own.
	db.readers, db.writer = temporary, temporary
	if err := copyPages(ctx, db.original.pool, temporary); err != nil {
		return err
	}
	if err := db.applyMigrations(ctx); err != nil {
		return err
	}
	_, err = temporary.ExecContext(ctx, `PRAGMA query_only = on`)
	return err
}

// copyPages copies one consistent snapshot of a database.
func copyPages(ctx context.Context, from, to *sql.DB) error {
	return withDriver(ctx, from, func(source *sqlite3.SQLiteConn) error {
		return withDriver(ctx, to, func(target *sqlite3.SQLiteConn) error {
			backup, err := target.Backup("main", source, "main")
			if err != nil {
				return err
			}
			const allPages = -1
			done, err := backup.Step(allPages)
			if err == nil && !done {
				err = fmt.Errorf("%w: it is locked", ErrUnavailable)
			}
			return errors.Join(err, backup.Finish())
		})
	})
}

// withDriver lends one of a pool's connections, for what database/sql has no method for.
func withDriver(ctx context.Context, pool *sql.DB, use func(*sqlite3.SQLiteConn) error) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	err = conn.Raw(func(driverConn any) error { return use(driverConn.(*sqlite3.SQLiteConn)) })
	return errors.Join(err, conn.Close())
}

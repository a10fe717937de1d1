package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"duelbot/rules/duel"
)

// SQLite zeroes a row that it deletes, since secure_delete is on. But copies can stay in two places:
// in the write-ahead log, which a truncating checkpoint empties, and in the unused part of a page from
// which the row was once moved, which only VACUUM clears. A row in the table erasures says that a VACUUM is owed.

// NoteErasure records that something which a member wrote has been deleted, so that a VACUUM is owed.
// Only the time of the first erasure since the last VACUUM is kept.
func (tx *Tx) NoteErasure(now duel.Instant) error {
	return tx.exec(`INSERT INTO erasures SELECT ? WHERE NOT EXISTS (SELECT 1 FROM erasures)`, now)
}

// erase runs a DELETE, and notes an erasure if it has deleted anything.
func (tx *Tx) erase(now duel.Instant, statement string, args ...any) error {
	result, err := tx.conn.ExecContext(context.Background(), statement, args...)
	if err != nil {
		return err
	}
	if deleted, err := result.RowsAffected(); err != nil || deleted == 0 {
		return err
	}
	return tx.NoteErasure(now)
}

// VacuumOwed reports whether anything has been erased since the last VACUUM, and when that first happened.
func (db *DB) VacuumOwed(ctx context.Context) (owed bool, since duel.Instant, err error) {
	err = db.Read(ctx, func(tx *Tx) error {
		return tx.queryRow(`SELECT count(*) > 0, coalesce(min(at), 0) FROM erasures`).Scan(&owed, &since)
	})
	return owed, since, err
}

// Vacuum rewrites the database, so that its files hold nothing that was deleted. Reads go on meanwhile, and writes
// wait: began, if set, is called once they do. If it fails or the context ends, no row changes and it is still owed.
func (db *DB) Vacuum(ctx context.Context, began func()) error {
	return db.withWriter(ctx, func(conn *sql.Conn) error {
		db.vacuuming.Store(true)
		defer func() {
			db.vacuumEnded.Store(new(time.Now()))
			db.vacuuming.Store(false)
		}()
		if began != nil {
			began()
		}
		// A long reader, such as a backup, keeps the old pages in use. This mostly finds one before the work is done.
		if err := truncateWAL(conn); err != nil {
			return err
		}
		_, err := conn.ExecContext(ctx, `VACUUM`)
		// Even a VACUUM that failed may have grown the log to the size of the database.
		if err := errors.Join(err, truncateWAL(conn)); err != nil {
			return err
		}
		_, err = conn.ExecContext(context.WithoutCancel(ctx), `DELETE FROM erasures`)
		return err
	})
}

// Checkpoint empties the write-ahead log, unless a reader is using it. It waits only briefly, since writes wait too.
func (db *DB) Checkpoint(ctx context.Context) error {
	return db.withWriter(ctx, func(conn *sql.Conn) error {
		if err := setBusyTimeout(conn, briefRead); err != nil {
			return err
		}
		err := truncateWAL(conn)
		if errors.Is(err, errWALInUse) {
			err = nil
		}
		return errors.Join(err, setBusyTimeout(conn, busyTimeout))
	})
}

// briefRead is how long a checkpoint waits for readers. That outlasts a card's read, but not a backup.
const briefRead = 50 * time.Millisecond

// withWriter lends the writer's connection, outside any transaction. Writes wait until it is given back.
func (db *DB) withWriter(ctx context.Context, work func(*sql.Conn) error) error {
	conn, err := db.writer.Conn(ctx)
	if err != nil {
		return classify(err)
	}
	defer conn.Close() //nolint:errcheck // It only returns the connection to the pool.
	return db.noteDamage(classify(work(conn)))
}

var errWALInUse = fmt.Errorf("%w: a backup or another program is using its write-ahead log", ErrUnavailable)

func truncateWAL(conn *sql.Conn) error {
	var blocked bool
	row := conn.QueryRowContext(context.Background(), `PRAGMA wal_checkpoint(TRUNCATE)`)
	if err := row.Scan(&blocked, new(int), new(int)); err != nil {
		return err
	}
	if blocked {
		return errWALInUse
	}
	return nil
}

func setBusyTimeout(conn *sql.Conn, timeout time.Duration) error {
	_, err := conn.ExecContext(context.Background(), fmt.Sprint(`PRAGMA busy_timeout = `, timeout.Milliseconds()))
	return err
}

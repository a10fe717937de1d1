package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"

	"duelbot/rules/duel"
)

// SQLite zeroes what it deletes, since secure_delete is on. But copies stay in two places: in the write-ahead log,
// and in the unused middle of a page from which the row was once moved. Only VACUUM would clear the second,
// and that stops every write for as long as it takes. So Scrub zeroes those bytes in the file, a stretch at a time.

// pagesAtATime bounds how long a scrub keeps the writer.
const pagesAtATime = 1024

// Scrub takes deleted bytes out of the files, if a member or a server was deleted at the given moment or before.
// Writes go on meanwhile. If it is cut short, the next call does the rest.
func (db *DB) Scrub(ctx context.Context, deletedBy duel.Instant) error {
	db.scrubbing.Lock()
	defer db.scrubbing.Unlock()
	var lastDeletion, pageSize int64
	err := db.Read(ctx, func(tx *Tx) error {
		isDue, err := value[bool](tx, `SELECT EXISTS (SELECT 1 FROM scrubs WHERE at <= ?)`, deletedBy)
		if err != nil || !isDue {
			return err
		}
		return tx.queryRow(`SELECT max(scrubs.rowid), page_size FROM scrubs, pragma_page_size`).Scan(&lastDeletion, &pageSize)
	})
	if err != nil || lastDeletion == 0 {
		return err
	}
	if db.file == nil {
		if db.file, err = os.OpenFile(db.path, os.O_RDWR, 0); err != nil {
			return err
		}
	}
	if err := db.zeroUnusedBytes(ctx, pageSize); err != nil {
		return db.noted(classify(err))
	}
	return db.Write(ctx, func(tx *Tx) error { return tx.exec(`DELETE FROM scrubs WHERE rowid <= ?`, lastDeletion) })
}

func (db *DB) zeroUnusedBytes(ctx context.Context, pageSize int64) error {
	// From here on the file has every page as it was after the deletion, and the log has none from before.
	if err := db.withFileAtRest(ctx, func() error { return nil }); err != nil {
		return err
	}
	s := stretch{file: db.file, pageSize: pageSize, buffer: make([]byte, pagesAtATime*pageSize)}
	for ; ctx.Err() == nil; s.offset += int64(len(s.buffer)) {
		// Most stretches are clean, so the first look is taken without the writer.
		leftovers, err := s.leftovers()
		if errors.Is(err, io.EOF) {
			return db.file.Sync()
		}
		if err == nil && len(leftovers) > 0 {
			err = db.withFileAtRest(ctx, s.zeroLeftovers)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// withFileAtRest runs work while the log is empty, the writer has no page in its cache, and nobody can write.
func (db *DB) withFileAtRest(ctx context.Context, work func() error) error {
	conn, err := db.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // It only returns the connection to the pool.
	if err := emptyLog(conn); err != nil {
		return err
	}
	return transactOn(conn, `PRAGMA shrink_memory; BEGIN IMMEDIATE`, func(tx *Tx) error {
		// With auto_vacuum there is a further kind of page, which could be taken for a b-tree's.
		if mode, err := value[int](tx, `PRAGMA auto_vacuum`); err != nil || mode != 0 {
			return cmp.Or(err, errAutoVacuum)
		}
		// Another process may have written in the moment before the lock was taken.
		if log, err := os.Stat(db.path + "-wal"); err != nil || log.Size() > 0 {
			return errors.Join(errLogInUse, err)
		}
		return work()
	})
}

var (
	errLogInUse   = fmt.Errorf("%w: another reader or writer keeps the log from being emptied", ErrUnavailable)
	errAutoVacuum = errors.New("it has auto_vacuum; stop the bot, and run PRAGMA auto_vacuum = NONE; VACUUM")
)

// emptyLog waits only briefly for readers, since every press waits with it.
func emptyLog(conn *sql.Conn) error {
	tx := &Tx{conn: conn}
	if err := tx.exec(`PRAGMA busy_timeout = 200`); err != nil {
		return err
	}
	var blocked bool
	err := tx.queryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, new(int), new(int))
	if blocked {
		err = errLogInUse
	}
	return errors.Join(err, tx.exec(fmt.Sprint(`PRAGMA busy_timeout = `, busyTimeout.Milliseconds())))
}

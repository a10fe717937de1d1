// Package store keeps duels, sheets and settings in SQLite. It is SQL and
// migrations only: it takes and returns the values of rules/.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"duelbot/rules/duel"

	"github.com/gofrs/flock"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/mattn/go-sqlite3"
)

// ErrNotFound is returned for a row that is not there, or not in the server named.
var ErrNotFound = errors.New("not found")

// ErrNoDatabase is returned by Open for a file that is not there, unless it is to be served.
var ErrNoDatabase = errors.New("there is no such file")

// ErrUnavailable marks an error of the disk: it is full, locked, read-only or failing.
var ErrUnavailable = errors.New("the database cannot be used just now")

// ErrDamaged marks an error that comes of a corrupt page, or of a file that SQLite cannot read at all.
var ErrDamaged = errors.New("it is damaged, or no database")

// DB is an open database: one writer and a pool of readers.
type DB struct {
	writer, readers *sql.DB
	// writing has room for the one goroutine that is committing. It takes the other writes of its batch from writes.
	writing chan struct{}
	writes  chan *write
	closing chan struct{}
	lock    *flock.Flock
	damaged atomic.Bool
	// original is the file that a database without Serve reads, or was copied from.
	original *readOnlyFile

	snapshots *lru.Cache[duel.ID, *duel.Snapshot]
	// statements and loads are counted for Work.
	statements, loads atomic.Int64

	// vacuuming is set during a VACUUM. vacuumEnded is when the last one ended, or nil.
	vacuuming   atomic.Bool
	vacuumEnded atomic.Pointer[time.Time]
}

// Config says which database to open, and how.
type Config struct {
	Path string
	// Serve claims the database for the one process that runs the bot, and creates or migrates it if need be.
	// Without Serve, the database can only be read, and its file is left as it is.
	Serve bool
}

const (
	readerConnections = 4
	// busyTimeout is how long a statement waits for another process's lock.
	busyTimeout = 5 * time.Second
)

// Open opens a database of any released format. One of a newer format is refused untouched.
func Open(ctx context.Context, config Config) (*DB, error) {
	db := &DB{writing: make(chan struct{}, 1), writes: make(chan *write), closing: make(chan struct{})}
	db.snapshots, _ = lru.New[duel.ID, *duel.Snapshot](snapshotsKept) // It fails only for a size below 1.
	open := db.openToRead
	if config.Serve {
		open = db.openToServe
	}
	if err := open(ctx, config.Path); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s: %w", config.Path, err), db.Close())
	}
	return db, nil
}

// SQLiteVersion returns that of the library in this build.
func SQLiteVersion() string {
	version, _, _ := sqlite3.Version()
	return version
}

// realPath follows any links to a database's file, beside which its side files lie.
func realPath(path string) (string, error) {
	path, err := filepath.EvalSymlinks(path)
	if errors.Is(err, os.ErrNotExist) {
		return "", ErrNoDatabase
	}
	return path, err
}

// dataSource names a database to the driver. More options may follow, each after an ampersand.
func dataSource(path string) string {
	return fmt.Sprintf("file:%s?_busy_timeout=%d", (&url.URL{Path: path}).EscapedPath(), busyTimeout.Milliseconds())
}

func (db *DB) openToServe(ctx context.Context, path string) error {
	if err := create(path); err != nil {
		return err
	}
	path, err := realPath(path)
	if err != nil {
		return err
	}
	if err := db.lockForServing(path); err != nil {
		return err
	}
	// database/sql gives a connection to one goroutine at a time, so SQLite need not lock it.
	source := dataSource(path) + "&mode=rw&_stmt_cache_size=128&_mutex=no"
	db.writer, err = sql.Open("sqlite3", source+"&_synchronous=FULL&_foreign_keys=on&_secure_delete=on")
	if err != nil {
		return err
	}
	db.writer.SetMaxOpenConns(1)
	db.readers, err = sql.Open("sqlite3", source+"&_query_only=on")
	if err != nil {
		return err
	}
	db.readers.SetMaxOpenConns(readerConnections)
	db.readers.SetMaxIdleConns(readerConnections)
	return db.migrate(ctx)
}

// create makes a file that only its owner can read. SQLite gives its side files the same mode.
func create(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil // Closing any handle on an open database would drop this process's locks on it.
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func (db *DB) lockForServing(path string) error {
	db.lock = flock.New(path + ".lock")
	claimed, err := db.lock.TryLock()
	if err == nil && !claimed {
		return errors.New("another `duelbot serve` is already using it")
	}
	return err
}

// Close closes the database, and gives up the claim on it. It can be called once.
func (db *DB) Close() error {
	close(db.closing)
	db.writing <- struct{}{}
	var err error
	for _, pool := range []*sql.DB{db.readers, db.writer} {
		if pool != nil {
			err = errors.Join(err, pool.Close())
		}
	}
	if db.original != nil {
		err = errors.Join(err, db.original.close())
	}
	if db.lock != nil {
		err = errors.Join(err, db.lock.Close())
	}
	return err
}

// Read runs work on one consistent snapshot.
func (db *DB) Read(ctx context.Context, work func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return db.noteDamage(db.transact(db.readers, `BEGIN`, work))
}

// Damaged reports whether a corrupt page has been met since the database was opened.
func (db *DB) Damaged() bool { return db.damaged.Load() }

// noteDamage returns the error, and remembers if it came of a corrupt page.
func (db *DB) noteDamage(err error) error {
	if errors.Is(err, ErrDamaged) {
		db.damaged.Store(true)
	}
	return err
}

func classify(err error) error {
	if failure, is := errors.AsType[sqlite3.Error](err); is {
		switch failure.Code {
		case sqlite3.ErrFull, sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrReadonly, sqlite3.ErrIoErr, sqlite3.ErrCantOpen:
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
			return fmt.Errorf("%w: %w", ErrDamaged, err)
		}
	}
	return err
}

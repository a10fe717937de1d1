package store

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

// write is one caller's work, waiting for the writer.
type write struct {
	work func(*Tx) error
	// err and panicked are the work's own outcome. committed receives the outcome of its batch's commit.
	err       error
	panicked  string
	committed chan error
	// meanwhile may be nil. It runs beside the commit.
	meanwhile func()
	beside    sync.WaitGroup
}

// largestBatch bounds how long the first of a batch waits for the others.
const largestBatch = 64

// Write runs work in an immediate transaction, alone and in order of arrival. If it
// returns nil, the work is on the disk; otherwise none of it is.
func (db *DB) Write(ctx context.Context, work func(*Tx) error) error {
	return db.WriteAndMeanwhile(ctx, work, nil)
}

// WriteAndMeanwhile is Write for a caller with something to do while the commit waits for the disk.
// If the work succeeds, meanwhile is called on a goroutine of its own, where it must not panic.
// The commit may yet fail, so nothing that it makes may be sent before this has returned nil.
func (db *DB) WriteAndMeanwhile(ctx context.Context, work func(*Tx) error, meanwhile func()) error {
	w := &write{work: work, meanwhile: meanwhile, committed: make(chan error, 1)}
	// Whoever gets the writer also does the writes that are waiting, so that they share one wait for the disk.
	select {
	case db.writing <- struct{}{}:
		db.commitBatch(w)
	case db.writes <- w:
	case <-db.closing:
		return fmt.Errorf("%w: it is closed", ErrUnavailable)
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", ErrUnavailable, ctx.Err())
	}
	err := <-w.committed
	w.beside.Wait()
	if w.panicked != "" {
		panic(w.panicked)
	}
	// Even a refusal waits for the commit, since it may rest on what an earlier write of its batch did.
	if err != nil {
		return db.noteDamage(err)
	}
	return db.noteDamage(classify(w.err))
}

// errFirstFailed rolls back a batch whose first write has failed.
var errFirstFailed = errors.New("the first write has failed")

func (db *DB) commitBatch(first *write) {
	defer func() { <-db.writing }()
	batch := []*write{first}
	err := db.transact(db.writer, `BEGIN IMMEDIATE`, func(tx *Tx) error {
		// The first needs no savepoint, since nothing else is lost with it.
		if first.attempt(tx); first.failed() {
			return errFirstFailed
		}
		for len(batch) < largestBatch {
			next := db.waitingWrite()
			if next == nil {
				break
			}
			batch = append(batch, next)
			if err := next.run(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, errFirstFailed) {
		err = nil // The write has its own error.
	}
	for _, w := range batch {
		w.committed <- err
	}
}

// waitingWrite returns the next write if one is waiting already, and otherwise nil.
func (db *DB) waitingWrite() *write {
	select {
	case next := <-db.writes:
		return next
	default:
		return nil
	}
}

// run does the work, or undoes it alone if it fails. An error here means that the whole transaction is lost.
func (w *write) run(tx *Tx) error {
	if err := tx.exec(`SAVEPOINT write`); err != nil {
		return err
	}
	earlier := len(tx.handedOn)
	w.attempt(tx)
	if w.failed() {
		tx.handedOn = tx.handedOn[:earlier]
		// A full disk ends the transaction, and the savepoint with it.
		if err := tx.exec(`ROLLBACK TO write`); err != nil {
			return errors.Join(ErrUnavailable, err, w.err)
		}
	}
	return tx.exec(`RELEASE write`)
}

func (w *write) failed() bool { return w.err != nil || w.panicked != "" }

// attempt keeps a panic for the caller's goroutine, where it can be recovered.
func (w *write) attempt(tx *Tx) {
	defer func() {
		if cause := recover(); cause != nil {
			w.panicked = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
	}()
	if w.err = w.work(tx); w.err == nil && w.meanwhile != nil {
		w.beside.Go(w.meanwhile)
	}
}

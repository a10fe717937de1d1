package store

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
)

// write is one caller's work, waiting for the writer.
type write struct {
	work func(*Tx) error
	// err and panicked are the work's own outcome. committed receives the outcome of its batch's commit.
	err       error
	panicked  string
	committed chan error
}

// largestBatch bounds how long the first of a batch waits for the others.
const largestBatch = 64

// Write runs work in an immediate transaction, alone and in order of arrival. If it
// returns nil, the work is on the disk; otherwise none of it is.
func (db *DB) Write(ctx context.Context, work func(*Tx) error) error {
	w := &write{work: work, committed: make(chan error, 1)}
	select {
	case db.writes <- w:
	case <-db.closing:
		return fmt.Errorf("%w: it is closed", ErrUnavailable)
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", ErrUnavailable, ctx.Err())
	}
	err := <-w.committed
	if w.panicked != "" {
		panic(w.panicked)
	}
	// Even a refusal waits for the commit, since it may rest on what an earlier write of its batch did.
	if err != nil {
		return db.noteDamage(err)
	}
	return db.noteDamage(classify(w.err))
}

// commitBatches lets the writes that are already waiting share one commit, and so one wait for the disk.
func (db *DB) commitBatches() {
	for {
		select {
		case <-db.closing:
			return
		case first := <-db.writes:
			batch := []*write{first}
			err := transact(db.writer, `BEGIN IMMEDIATE`, func(tx *Tx) error {
				for i := 0; i < len(batch); i++ {
					if err := batch[i].run(tx); err != nil {
						return err
					}
					batch = db.addWaitingWrite(batch)
				}
				return nil
			})
			for _, w := range batch {
				w.committed <- err
			}
		}
	}
}

func (db *DB) addWaitingWrite(batch []*write) []*write {
	if len(batch) < largestBatch {
		select {
		case next := <-db.writes:
			return append(batch, next)
		default:
		}
	}
	return batch
}

// run does the work, or undoes it alone if it fails. An error here means that the whole transaction is lost.
func (w *write) run(tx *Tx) error {
	if err := tx.exec(`SAVEPOINT write`); err != nil {
		return err
	}
	w.attempt(tx)
	if w.err != nil || w.panicked != "" {
		// A full disk ends the transaction, and the savepoint with it.
		if err := tx.exec(`ROLLBACK TO write`); err != nil {
			return errors.Join(ErrUnavailable, err, w.err)
		}
	}
	return tx.exec(`RELEASE write`)
}

// attempt keeps a panic for the caller's goroutine, where it can be recovered.
func (w *write) attempt(tx *Tx) {
	defer func() {
		if cause := recover(); cause != nil {
			w.panicked = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
	}()
	w.err = w.work(tx)
}

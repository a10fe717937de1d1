package store

import (
	"context"
	"database/sql"
)

// Tx is a transaction. It is good only inside the function that was handed it.
type Tx struct {
	db   *DB
	conn *sql.Conn
	// handedOn has the snapshots to keep if the transaction is committed.
	handedOn []handedOn
}

// transact runs work between the given BEGIN and a commit. It takes no context: a transaction is
// short, and one that has begun should end in one known way. That is also why it has no use for
// sql.Tx, which starts a goroutine for every query in order to watch one.
func (db *DB) transact(pool *sql.DB, begin string, work func(*Tx) error) error {
	conn, err := pool.Conn(context.Background())
	if err != nil {
		return classify(err)
	}
	defer conn.Close() //nolint:errcheck // It only returns the connection to the pool.
	tx := &Tx{db: db, conn: conn}
	if err := tx.exec(begin); err != nil {
		return classify(err)
	}
	committed := false
	defer func() {
		if !committed {
			_ = tx.exec(`ROLLBACK`) // It fails if SQLite has rolled back by itself, as on a full disk.
		}
	}()
	if err := work(tx); err != nil {
		return classify(err)
	}
	err = tx.exec(`COMMIT`)
	if committed = err == nil; committed {
		db.keep(tx.handedOn)
	}
	return classify(err)
}

func (tx *Tx) exec(query string, args ...any) error {
	tx.db.statements.Add(1)
	_, err := tx.conn.ExecContext(context.Background(), query, args...)
	return err
}

func (tx *Tx) queryRow(query string, args ...any) *sql.Row {
	tx.db.statements.Add(1)
	return tx.conn.QueryRowContext(context.Background(), query, args...)
}

func (tx *Tx) query(query string, args ...any) (*sql.Rows, error) {
	tx.db.statements.Add(1)
	return tx.conn.QueryContext(context.Background(), query, args...)
}

// readFrom reads the format or the health of a file that is not yet open as a DB.
func readFrom(pool *sql.DB, work func(*Tx) error) error { return new(DB).transact(pool, `BEGIN`, work) }

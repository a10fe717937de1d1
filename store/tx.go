package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
)

// Tx is a transaction. It is good only inside the function that was handed it.
type Tx struct {
	conn *sql.Conn
}

// transact runs work between the given BEGIN and a commit. It takes no context: a transaction is
// short, and one that has begun should end in one known way. That is also why it has no use for
// sql.Tx, which starts a goroutine for every query in order to watch one.
func transact(pool *sql.DB, begin string, work func(*Tx) error) error {
	conn, err := pool.Conn(context.Background())
	if err != nil {
		return classify(err)
	}
	defer conn.Close() //nolint:errcheck // It only returns the connection to the pool.
	tx := &Tx{conn: conn}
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
	committed = err == nil
	return classify(err)
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.conn.ExecContext(context.Background(), query, args...)
	return err
}

func (tx *Tx) queryRow(query string, args ...any) *sql.Row {
	return tx.conn.QueryRowContext(context.Background(), query, args...)
}

// value reads the one column of the first row, or ErrNotFound.
func value[T any](tx *Tx, query string, args ...any) (T, error) {
	var result T
	err := tx.queryRow(query, args...).Scan(&result)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return result, err
}

// valueOrZero is value for a row whose absence means the zero value.
func valueOrZero[T any](tx *Tx, query string, args ...any) (T, error) {
	result, err := value[T](tx, query, args...)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return result, err
}

// values reads the one column of every row.
func values[T any](tx *Tx, query string, args ...any) ([]T, error) {
	return rows(tx, func(row *T) []any { return []any{row} }, query, args...)
}

// rows reads every row into the fields that the function points to.
func rows[T any](tx *Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	cursor, err := tx.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return nil, err
	}
	defer cursor.Close() //nolint:errcheck // Err reports what went wrong.
	var all []T
	var row T
	into := fields(&row)
	for cursor.Next() {
		if err := cursor.Scan(into...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, cursor.Err()
}

// columns ties column names to pointers to a row's fields, so that each is listed once.
type columns []struct {
	name  string
	field any
}

func (c columns) names() string {
	names := make([]string, len(c))
	for i, column := range c {
		names[i] = column.name
	}
	return strings.Join(names, ", ")
}

func (c columns) fields() []any {
	fields := make([]any, len(c))
	for i, column := range c {
		fields[i] = column.field
	}
	return fields
}

// placeholders returns a "?" for each column.
func (c columns) placeholders() string { return "?" + strings.Repeat(", ?", len(c)-1) }

// into returns the end of an INSERT of the columns.
func (c columns) into(table string) string {
	return `INTO ` + table + ` (` + c.names() + `) VALUES (` + c.placeholders() + `)`
}

package store

import (
	"database/sql"
	"errors"
	"regexp"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/jmoiron/sqlx/reflectx"
)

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

// first returns the first of the rows that a query found, or ErrNotFound.
func first[T any](found []T, err error) (T, error) {
	var none T
	switch {
	case err != nil:
		return none, err
	case len(found) == 0:
		return none, ErrNotFound
	}
	return found[0], nil
}

// values reads the one column of every row.
func values[T any](tx *Tx, query string, args ...any) ([]T, error) {
	return rows(tx, func(row *T) []any { return []any{row} }, query, args...)
}

// structs reads every row into a struct, and is the first choice for a new query.
// A column such as ended_at goes to the field EndedAt.
func structs[T any](tx *Tx, query string, args ...any) ([]T, error) {
	cursor, err := tx.query(query, args...)
	if err != nil {
		return nil, err
	}
	defer cursor.Close() //nolint:errcheck // StructScan reports what went wrong.
	var all []T
	err = sqlx.StructScan(&sqlx.Rows{Rows: cursor, Mapper: fieldsByColumn}, &all)
	return all, err
}

var (
	fieldsByColumn = reflectx.NewMapperFunc("db", snakeCase)
	wordBoundary   = regexp.MustCompile(`([a-z])([A-Z])`)
)

func snakeCase(field string) string {
	return strings.ToLower(wordBoundary.ReplaceAllString(field, "${1}_${2}"))
}

// rows reads every row into the fields that the function points to. It is for the types of rules/,
// whose fields are not named as the columns are, and for the queries that every press makes.
func rows[T any](tx *Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	cursor, err := tx.query(query, args...)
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

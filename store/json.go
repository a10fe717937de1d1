package store

import (
	"database/sql/driver"
	"encoding/json"
	"errors"
	"reflect"
)

// jsonColumn keeps a value as JSON in a text column. An empty value is the empty text.
type jsonColumn[T any] struct{ field *T }

func asJSON[T any](field *T) jsonColumn[T] { return jsonColumn[T]{field} }

// sameAs takes the same column of another row.
func (c jsonColumn[T]) sameAs(other any) bool {
	// Go's own comparison is the quickest, but panics on a type with a slice in it.
	if earlier := other.(jsonColumn[T]).field; reflect.TypeFor[T]().Comparable() {
		return any(*c.field) == any(*earlier)
	}
	return reflect.DeepEqual(c, other)
}

// Value implements driver.Valuer.
func (c jsonColumn[T]) Value() (driver.Value, error) {
	if value := reflect.ValueOf(*c.field); value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0 {
		return "", nil
	}
	text, err := json.Marshal(c.field)
	return string(text), err
}

// errBadJSON leaves out the cause, which could quote a secret into the bot's log.
var errBadJSON = errors.New("its JSON cannot be read")

// Scan implements sql.Scanner.
func (c jsonColumn[T]) Scan(column any) error {
	text, _ := column.(string) // The tables are strict, so a text column holds nothing else.
	var value T
	if text != "" && json.Unmarshal([]byte(text), &value) != nil {
		return errBadJSON
	}
	*c.field = value
	return nil
}

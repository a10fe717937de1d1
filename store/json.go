package store

import (
	"database/sql/driver"
	"encoding/json"
	"errors"
	"reflect"

	lru "github.com/hashicorp/golang-lru/v2"

	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// jsonColumn keeps a value as JSON in a text column. An empty value is the empty text.
type jsonColumn[T any] struct {
	field *T
	// recent, if set, remembers what the latest texts decode to.
	recent *lru.Cache[string, T]
}

func asJSON[T any](field *T) jsonColumn[T] { return jsonColumn[T]{field: field} }

// Every press loads the same few terms and sheets, and decoding JSON is slow.
// Making a cache fails only for a size below 1.
var (
	recentTerms, _  = lru.New[string, duel.Terms](256)
	recentSheets, _ = lru.New[string, match.Sheet](256)
)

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
	if c.recent != nil {
		if known, found := c.recent.Get(text); found {
			*c.field = known
			return nil
		}
	}
	var value T
	if text != "" && json.Unmarshal([]byte(text), &value) != nil {
		return errBadJSON
	}
	if *c.field = value; c.recent != nil {
		c.recent.Add(text, value)
	}
	return nil
}

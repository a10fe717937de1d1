package duel

import (
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"duelbot/rules/match"
)

// frozen is what a duel stores as JSON when it opens, seats a fighter or starts, and then leaves alone.
type frozen interface{ terms | match.Sheet }

// encode cannot fail, since both kinds are plain structs.
func encode[T frozen](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// Every press loads the same few texts, and decoding JSON is slow.
var (
	termsDecoder = newDecoder[terms]()
	sheetDecoder = newDecoder[match.Sheet]()
)

// decoder remembers what the latest texts decode to. Its answer depends on the text alone.
type decoder[T frozen] struct {
	recent *lru.Cache[string, T]
}

func newDecoder[T frozen]() decoder[T] {
	recent, _ := lru.New[string, T](256) // It fails only for a size below 1.
	return decoder[T]{recent: recent}
}

func (d decoder[T]) decode(text string) (T, error) {
	value, known := d.recent.Get(text)
	if known {
		return value, nil
	}
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return value, err
	}
	d.recent.Add(text, value)
	return value, nil
}

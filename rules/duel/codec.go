package duel

import (
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"duelbot/rules/match"
)

// jsonColumn is what a duel keeps as JSON in its rows.
type jsonColumn interface {
	frozen | overrides | Orders | invitations | replies | voice
}

// frozen is what does not change once the fight has started, and so is worth remembering decoded.
type frozen interface{ terms | match.Sheet }

// encode cannot fail, since all of these are plain data.
func encode[T jsonColumn](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// decode reads what is mostly absent. The empty text is the zero value.
func decode[T jsonColumn](text string) (value T, err error) {
	if text != "" {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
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

package theme

import (
	"crypto/sha256"
	"encoding/hex"
	"sync"

	"duelbot/rules/lang"

	lru "github.com/hashicorp/golang-lru/v2"
)

// ID names one version of a theme for good: a stock theme by its name, and any other by a hash of its file.
// The empty one is the rule set's default.
type ID string

// IDOf returns the id of a file.
func IDOf(file []byte) ID {
	hash := sha256.Sum256(file)
	return ID(hex.EncodeToString(hash[:12]))
}

// Lazy returns a theme, or nil for the default. It reads its file on the first call, which can so be
// kept out of a transaction.
type Lazy func() *Theme

// recent spares a press the reading of its duel's theme. What it holds depends on the id alone.
// Making a cache fails only for a size below 1.
var recent, _ = lru.New[ID, Lazy](128)

// Find returns the theme of an id. It asks for the file only if it has to. Without one, the theme is the default.
func Find(id ID, fetch func() ([]byte, error)) (Lazy, error) {
	if IsStock(string(id)) || id == "" {
		// Over gives a stock theme the language in which it is to be told.
		return func() *Theme { return Stock(lang.EnglishCode, string(id)) }, nil
	}
	if lazy, known := recent.Get(id); known {
		return lazy, nil
	}
	file, err := fetch()
	lazy := sync.OnceValue(func() *Theme {
		theme, _ := readStored(file) // It was read before it was stored.
		return theme
	})
	if file != nil {
		recent.Add(id, lazy)
	}
	return lazy, err
}

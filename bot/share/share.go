// Package share divides what the bot has among servers and their members, so that nobody's work slows another's.
// A Budget shares the cores, a Line says who goes next, and a Gate bounds how much is under way.
package share

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// mostTracked is how many members, or servers, are tracked. One that is evicted starts afresh.
const mostTracked = 1024

// perKey holds a value for each recently used key, and creates it on first use.
type perKey[Key comparable, Value any] struct {
	mu     sync.Mutex
	recent *lru.Cache[Key, *Value]
	create func() *Value
}

func newPerKey[Key comparable, Value any](create func() *Value) *perKey[Key, Value] {
	recent, _ := lru.New[Key, *Value](mostTracked) // It fails only for a size below 1.
	return &perKey[Key, Value]{recent: recent, create: create}
}

func (a *perKey[Key, Value]) of(key Key) *Value {
	a.mu.Lock()
	defer a.mu.Unlock()
	value, known := a.recent.Get(key)
	if !known {
		value = a.create()
		a.recent.Add(key, value)
	}
	return value
}

// ifKnown returns nil for a key that has no value, and evicts nothing.
func (a *perKey[Key, Value]) ifKnown(key Key) *Value {
	value, _ := a.recent.Peek(key)
	return value
}

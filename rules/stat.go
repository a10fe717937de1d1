package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Stat names a number on a sheet or in a match, as the match record spells it.
type Stat string

// The numbers that change during a match.
const (
	HealthStat   Stat = "health"
	PressureStat Stat = "pressure"
	TokensStat   Stat = "tokens"
)

// Range is the values that a number may take, both ends included.
type Range struct {
	Stat     Stat
	Min, Max int
}

// Check returns an error that names the number if the value is out of range.
func (r Range) Check(value int) error {
	if value < r.Min || value > r.Max {
		return fmt.Errorf("%s must be from %d to %d, not %d", r.Stat, r.Min, r.Max, value)
	}
	return nil
}

// DefaultMaxRounds is the default of the max_rounds option.
const DefaultMaxRounds = 50

// MaxRoundsRange bounds the max_rounds option of both rule sets.
func MaxRoundsRange() Range { return Range{"max_rounds", 1, 500} }

// CheckOneOf returns an error that names the key if the value is not among those allowed.
func CheckOneOf[Word ~string](key string, value Word, allowed []Word) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	words := make([]string, len(allowed))
	for i, word := range allowed {
		words[i] = string(word)
	}
	return fmt.Errorf("%s must be one of %s, not %.40q", key, strings.Join(words, ", "), value)
}

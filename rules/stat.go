package rules

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/rules/lang"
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
		return lang.Error("invalid.out_of_range", lang.Text("Key", string(r.Stat)),
			lang.Number("Min", r.Min), lang.Number("Max", r.Max), lang.Number("Value", value))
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
	return lang.Error("invalid.not_one_of",
		lang.Text("Key", key), lang.Text("Allowed", JoinWords(allowed)), lang.Text("Typed", fmt.Sprintf("%.40q", value)))
}

// JoinWords lists words that a member can type, with commas between them.
func JoinWords[Word ~string](words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return strings.Join(texts, ", ")
}

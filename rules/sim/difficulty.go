package sim

import (
	"strings"

	"duelbot/rules"
)

// Difficulty is how hard a fight is meant to be.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Fair   Difficulty = "fair"
	Hard   Difficulty = "hard"
	Deadly Difficulty = "deadly"
)

// Difficulties lists the difficulties, the easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Fair, Hard, Deadly} }

var chances = map[Difficulty]float64{Easy: 0.9, Fair: 0.7, Hard: 0.5, Deadly: 0.25}

// Chance returns the share of such fights that the party wins.
func (d Difficulty) Chance() float64 { return chances[d] }

// ParseDifficulty reads one of Difficulties, in any letter case.
func ParseDifficulty(text string) (Difficulty, error) {
	difficulty := Difficulty(strings.ToLower(strings.TrimSpace(text)))
	return difficulty, rules.CheckOneOf("difficulty", difficulty, Difficulties())
}

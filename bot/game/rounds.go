package game

import (
	"duelbot/rules"
)

// Gain is something in a round by which one fighter has gained on their foes.
type Gain struct {
	By   rules.Seat
	Size int
	// Text says what happened, as a sentence. Round is filled in by the caller.
	Text  string
	Round int
	// GivenUp is set if the foe handed it over, as by a fold. That can turn a duel, but is no blow.
	GivenUp bool
}

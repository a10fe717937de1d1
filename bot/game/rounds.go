package game

import (
	"fmt"

	"duelbot/rules"
	"duelbot/rules/match"
)

// Gain is something in a round by which one fighter has gained on their foes.
type Gain struct {
	By   rules.Seat
	Size int
	// Text says what happened, as a clause. Round is filled in by the caller.
	Text  string
	Round int
	// GivenUp is set if the foe handed it over, as by a fold. That can turn a duel, but is no blow.
	GivenUp bool
}

// CurrentRound names the round that is being played, such as "Exchange 2".
func CurrentRound(name string, view *match.View) string {
	return fmt.Sprintf("%s %d", name, view.Rounds+1)
}

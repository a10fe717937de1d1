package duel

import (
	"time"
	"unicode/utf8"
)

// The limits, all set well above real use. docs/operating.md lists them.
const (
	MaxStartedPerMember = 50
	MaxOpenPerServer    = 2000
	MaxCharacters       = 25
	MaxStakesLength     = 300
	MaxNarrationLength  = 1000
)

const (
	day = 24 * time.Hour

	minClock = 30 * time.Second
	maxClock = 14 * day

	lapseAfter     = 7 * day
	abandonAfter   = 30 * day
	keepRemovedFor = 30 * day
	// keepInteractionsFor is how long a repeat is recognised, and an import can be confirmed.
	keepInteractionsFor = time.Hour
	// scrubAfter lets several deletions share one rewrite of the database.
	scrubAfter = 20 * time.Minute
)

func checkLength(what, text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return Refuse("The limit for %s is %d characters, and that has %d. Shorten it and try again.", what, most, length)
	}
	return nil
}

func (c *call) checkRoomForDuel() error {
	inServer, started, err := c.CountUnfinished(c.actor.member())
	switch {
	case err != nil:
		return err
	case started >= MaxStartedPerMember:
		return Refuse("You have started %d duels that are still open, which is the limit. Finish or withdraw one first: `/duel list` shows them.", started)
	case inServer >= MaxOpenPerServer:
		return Refuse("This server has %d open duels, which is the limit. Try again when one has ended.", inServer)
	}
	return nil
}

package duel

import (
	"time"
	"unicode/utf8"

	"duelbot/rules/refusal"
)

// The limits, all set well above real use. docs/operating.md lists them.
const (
	MaxStartedPerMember   = 50
	MaxOpenPerServer      = 2000
	MaxStakesLength       = 300
	MaxNarrationLength    = 1000
	MaxDescriptionLength  = 600
	MaxSpeechLength       = 600
	MaxSpeechesPerFighter = 100
)

const (
	day = 24 * time.Hour

	lapseAfter   = 7 * day
	abandonAfter = 30 * day
)

func checkLength(what, text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return refusal.TooLong.With(what, most, length)
	}
	return nil
}

// CheckRoom refuses one more duel, given how many are open in the server and how many of those the actor started.
func CheckRoom(inServer, started int) error {
	switch {
	case started >= MaxStartedPerMember:
		return refusal.TooManyStarted.With(started)
	case inServer >= MaxOpenPerServer:
		return refusal.TooManyInServer.With(inServer)
	}
	return nil
}

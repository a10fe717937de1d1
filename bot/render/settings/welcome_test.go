package settings

import (
	"strings"
	"testing"

	"duelbot/bot/render"
	"duelbot/rules/lang"
)

func TestTheWelcomeWaitsForAnAnswerWithRoom(t *testing.T) {
	for length, want := range map[int]bool{0: true, 1000: true, render.MaxContent - 10: false} {
		if _, fits := WithWelcome(lang.English(), render.Message{Content: strings.Repeat("x", length)}, false); fits != want {
			t.Errorf("above %d characters, it fits: %v", length, fits)
		}
	}
}

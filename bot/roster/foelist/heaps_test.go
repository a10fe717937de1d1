package foelist_test

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
)

func TestHeapsOfSeparatorsTakeFewLookUps(t *testing.T) {
	for _, heap := range []string{",", ".,", ".,,", "。、", " . ;", "+&"} {
		lookUps := 0
		groups, err := roster.ParseParty(lang.EnglishCode, strings.Repeat(heap, 240)+"wolf", func(name string) bool {
			lookUps++
			return inBestiary(name)
		})
		if got := fmt.Sprint(groups); got != "[{wolf 1}]" || lookUps > 100 {
			t.Errorf("%q: %s, %v, after %d look-ups", heap, got, err, lookUps)
		}
	}
}

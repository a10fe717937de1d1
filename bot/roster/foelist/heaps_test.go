package foelist_test

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/bot/roster/foelist"
	"duelbot/rules/lang"
)

func TestAListOfPluralsTakesFewMoreLookUpsInAnotherLanguage(t *testing.T) {
	lookUpsIn := func(language lang.Code) (count int) {
		_, _ = foelist.Parse(language, strings.Repeat("un es oes en es,", 30), func(string) bool { count++; return false }, 32)
		return count
	}
	for _, code := range lang.Codes() {
		if got, english := lookUpsIn(code), lookUpsIn(lang.EnglishCode); got > 5*english {
			t.Errorf("%s takes %d, and English %d", code, got, english)
		}
	}
}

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

package pressure

import (
	"bytes"
	"testing"

	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

func TestEveryEffectHasItsWords(t *testing.T) {
	for _, effect := range pressure.AllEffects() {
		if words := effects[effect]; words.rule == "" || words.triggered == nil {
			t.Errorf("the table in effects.go needs a rule and a sentence for %s", effect)
		}
	}
}

func TestEveryEffectHasLinesInEveryStockTheme(t *testing.T) {
	for _, name := range theme.StockNames() {
		for _, effect := range pressure.AllEffects() {
			if !bytes.Contains(theme.Export(lang.English(), name), []byte("\n  "+effect+":")) {
				t.Errorf("%s needs a moment in theme/moments.go, and lines in %s.yaml", effect, name)
			}
		}
	}
}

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
		for _, group := range []lang.Key{"effect.name", "effect.title", "effect.rule", "effect.triggered"} {
			if key := lang.KeyOf(group, effect); lang.Source(key) == "" {
				t.Errorf("the catalogue needs the entry %s", key)
			}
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

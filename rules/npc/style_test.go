package npc

import (
	"testing"

	"duelbot/rules/lang"
)

func TestEveryStyleHasADescription(t *testing.T) {
	for _, style := range Styles() {
		if lang.Source(style.Description().Key) == "" || lang.Source(style.Name().Key) == "" {
			t.Errorf("the catalogue does not describe %s", style)
		}
	}
}

package chart

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/rules/match"
)

func TestAVeiledFightersHealthIsDrawnAsAShare(t *testing.T) {
	record, err := match.ParseRecord([]byte(`{"rules":"pressure","fighters":[{"reflexes":0},{"health":8,"reflexes":0,"veiled":true}],
		"moves":[{"by":0,"move":"heavy"},{"by":1,"move":"defend"},{"gm":"add","fighter":{"side":0,"health":7}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	turns, err := record.Replay()
	if err != nil {
		t.Fatal(err)
	}
	var states []match.Match
	for _, turn := range turns {
		states = append(states, turn.After)
	}
	all := seriesOf(record.Cast(), states)
	if got := fmt.Sprint(all[health][:3], all[healthShare][:3]); got != "[[{0 4} {1 4}] [] [{1 7}]] [[] [{0 100} {1 75}] []]" {
		t.Error(got)
	}
}

func TestLabels(t *testing.T) {
	if got := label("🐉 鬼丸", 1); got != "Fighter 2" {
		t.Errorf("a name that the font cannot draw: %q", got)
	}
	if got := label("Goblin of the Eastern Marsh 11", 0); !strings.HasSuffix(got, "… 11") {
		t.Errorf("a long name: %q", got)
	}
}

package story

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
)

// The reference cases reach every row of both rule sets, so each of their events must have its words.
func TestEveryEventIsTold(t *testing.T) {
	for _, name := range match.RuleSets() {
		cases, err := os.ReadFile("../../rules/match/testdata/" + string(name) + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(cases) {
			for _, turn := range turnsOf(t, line) {
				n := Narrator{Names: strings.Split("ABCDEFGHIJKL", ""), Lineup: turn.After.Lineup()}
				for _, event := range turn.Events {
					if _, silent := event.(rules.RoundEnded); silent {
						continue
					}
					if lines := n.Tell([]rules.Event{event})[0].Lines; len(lines) != 1 || strings.Contains(lines[0], "%!") {
						t.Fatalf("%+v is told as %q", event, lines)
					}
				}
			}
		}
	}
}

func turnsOf(t *testing.T, referenceCase []byte) []match.Turn {
	t.Helper()
	var c struct{ Record json.RawMessage }
	jsonErr := json.Unmarshal(referenceCase, &c)
	record, parseErr := match.ParseRecord(c.Record)
	turns, err := record.Replay()
	if err := errors.Join(jsonErr, parseErr, err); err != nil {
		t.Fatal(err)
	}
	return turns
}

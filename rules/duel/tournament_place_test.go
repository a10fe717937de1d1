package duel

import (
	"encoding/json"
	"testing"
)

func TestStoredTermsSayWhereInItsTournamentADuelIs(t *testing.T) {
	for stored, want := range map[string]string{
		`{"stage":"Final, replay 1 of 2"}`:                        "Final, replay 1 of 2",
		`{"place":{"round":0,"number":1,"most":1}}`:               "League",
		`{"place":{"round":16,"number":1,"most":1}}`:              "Last 16",
		`{"place":{"round":8,"number":2,"most":3}}`:               "Quarter-final, duel 2 of up to 3",
		`{"place":{"round":4,"number":1,"most":2,"replay":true}}`: "Semi-final, replay 1 of 2",
	} {
		var terms Terms
		if err := json.Unmarshal([]byte(stored), &terms); err != nil {
			t.Fatal(err)
		}
		if got := terms.roundLabel().String(); got != want {
			t.Errorf("%s reads %q, want %q", stored, got, want)
		}
	}
}

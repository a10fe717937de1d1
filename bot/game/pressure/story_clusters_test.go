package pressure

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

func TestClustersKeepEachFightersEventsInOrder(t *testing.T) {
	eventsOf := func(seat rules.Seat, events []rules.Event) []rules.Event {
		return slices.DeleteFunc(slices.Clone(events), func(e rules.Event) bool {
			_, mayBeLeftOut := e.(pressure.Faced)
			return mayBeLeftOut || !seatsIn(e).Has(seat)
		})
	}
	reordered := 0
	for _, turn := range referenceTurns(t) {
		told := sortIntoClusters(turn.Events)
		for seat := range rules.Seat(len(turn.After.Lineup())) {
			if diff := cmp.Diff(eventsOf(seat, turn.Events), eventsOf(seat, told)); diff != "" {
				t.Fatalf("seat %d:\n%s", seat, diff)
			}
		}
		if len(told) > len(turn.Events) {
			reordered++
		}
	}
	if reordered < 100 {
		t.Errorf("only %d rounds were told in clusters", reordered)
	}
}

// referenceTurns returns every turn of the reference cases of pressure.
func referenceTurns(t *testing.T) []match.Transition {
	t.Helper()
	var all []match.Transition
	for _, name := range []string{"pressure", "melee"} {
		cases, err := os.ReadFile("../../../rules/match/testdata/" + name + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(cases) {
			var c struct{ Record json.RawMessage }
			jsonErr := json.Unmarshal(line, &c)
			record, parseErr := match.ParseRecord(c.Record)
			turns, err := record.Replay()
			if err := errors.Join(jsonErr, parseErr, err); err != nil {
				t.Fatal(err)
			}
			all = append(all, turns...)
		}
	}
	return all
}

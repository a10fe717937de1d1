package match_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"duelbot/rules/match"
)

type referenceCase struct {
	Covers []string
	Record json.RawMessage
	Want   match.Summary
}

func referenceCases(t testing.TB) []referenceCase {
	t.Helper()
	var cases []referenceCase
	for _, file := range []string{"testdata/swords.jsonl", "testdata/pressure.jsonl", "testdata/melee.jsonl"} {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var c referenceCase
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func replay(file []byte) (match.Match, error) {
	record, err := match.ParseRecord(file)
	if err != nil {
		return match.Match{}, err
	}
	transitions, err := record.Replay()
	if err != nil {
		return match.Match{}, err
	}
	return transitions[len(transitions)-1].After, nil
}

func TestReferenceCases(t *testing.T) {
	for i, c := range referenceCases(t) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			got, err := replay(c.Record)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.Want, got.Summary(), cmpopts.IgnoreFields(match.Summary{}, "Ending")); diff != "" {
				t.Errorf("case of %q (-want +got):\n%s", c.Covers, diff)
			}
		})
	}
}

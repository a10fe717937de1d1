package match_test

import (
	"fmt"
	"testing"

	"duelbot/rules/match"
)

func TestTheMarginIsWhatTheWinnersHaveKept(t *testing.T) {
	set := func(seat int, stat string, value int) string {
		return fmt.Sprintf(`{"gm": "set", "seat": %d, "stat": %q, "value": %d},`, seat, stat, value)
	}
	const (
		duel    = `"rules": "pressure", "fighters": [{"health": 8}, {}]`
		wounded = `"rules": "pressure", "fighters": [{"health": 8, "wounds": 4}, {}]`
		allies  = `"rules": "pressure", "fighters": [{}, {"side": 1}, {"side": 0}]`
		swords  = `"rules": "swords", "fighters": [{"tokens": 40}, {}]`
		ally    = `{"gm": "add", "fighter": {"side": 0, "health": 8}},`
	)
	for _, c := range []struct {
		setup, changes string
		want           match.Margin
	}{
		{duel, set(0, "health", 6), match.CleanWin},
		{duel, set(0, "health", 5), match.CostlyWin},
		{duel, set(0, "health", 4), match.CostlyWin},
		{duel, set(0, "health", 3), match.NarrowWin},
		{duel, set(0, "health", 20) + set(0, "health", 6), match.CleanWin},
		{duel, ally + set(0, "health", 3), match.CostlyWin},
		{wounded, set(0, "health", 3), match.CleanWin},
		{allies, set(2, "health", 0), match.CostlyWin},
		{swords, set(0, "tokens", 30), match.CleanWin},
		{swords, set(0, "tokens", 19), match.NarrowWin},
	} {
		for ending, want := range map[string]match.Margin{
			`{"by": 1, "move": "yield"}`: c.want, `{"gm": "end"}`: "", `{"gm": "say", "text": "Wait."}`: "",
		} {
			record, err := match.ParseRecord([]byte(`{` + c.setup + `, "moves": [` + c.changes + ending + `]}`))
			if err != nil {
				t.Fatal(err)
			}
			turns, err := record.Replay()
			if err != nil {
				t.Fatal(err)
			}
			if got := turns[len(turns)-1].After.Margin(record.Cast()); got != want {
				t.Errorf("%s with %s%s: got %q, want %q", c.setup, c.changes, ending, got, want)
			}
		}
	}
}

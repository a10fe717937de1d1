package match_test

import (
	"strings"
	"testing"

	"duelbot/rules/match"
)

func listOf(item string, count int) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

func TestARecordIsReadUpToEachLimit(t *testing.T) {
	for _, c := range []struct {
		most    int
		record  func(count int) string
		refusal string
	}{
		{12, func(n int) string { return `{"rules":"pressure","fighters":` + listOf("{}", n) + `}` }, "fighters: the limit is 12"},
		{25_000, func(n int) string { return twoFighters + `"moves":` + listOf(`{"by":0,"move":"light"}`, n) + `}` }, "moves: the limit is 25000"},
		{5000, func(n int) string { return twoFighters + `"moves":` + listOf(`{"gm":"say"}`, n) + `}` }, "moves[5000]: the limit is 5000"},
		{1_000_000, func(n int) string { return twoFighters + `"dice":` + listOf("1", n) + `}` }, "dice: the limit is 1000000"},
		{2000, func(n int) string {
			return `{"rules":"swords","fighters":[{},{"name":"` + strings.Repeat("é", n) + `"}],"moves":` + listOf(`{"gm":"say"}`, 1000) + `}`
		}, "a name has 2000"},
		{64<<10 - 2, func(n int) string { return twoFighters + `"options":{` + strings.Repeat(" ", n) + `}}` }, "options: it is over the limit of 64 KiB"},
		{64<<10 - 12, func(n int) string { return twoFighters + `"moves":[{"gm":"say"` + strings.Repeat(" ", n) + `}]}` }, "moves[0]: it is over the limit of 64 KiB"},
	} {
		if _, err := match.ParseRecord([]byte(c.record(c.most))); err != nil {
			t.Errorf("at the limit of %q: %v", c.refusal, err)
		}
		if _, err := match.ParseRecord([]byte(c.record(c.most + 1))); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("got %v, want %q", err, c.refusal)
		}
	}
}

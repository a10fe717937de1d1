package story_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// referenceTurns returns every turn of the reference cases, which reach every row of both rule sets.
func referenceTurns(t *testing.T) []match.Transition {
	t.Helper()
	var turns []match.Transition
	for _, name := range []string{"pressure", "swords", "melee"} {
		cases, err := os.ReadFile("../../../rules/match/testdata/" + name + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(cases) {
			turns = append(turns, turnsOf(t, line)...)
		}
	}
	return turns
}

func narratorOf(turn match.Transition) story.Narrator {
	name := turn.After.View(rules.Audience{}).Table.Rules()
	return story.Narrator{Rules: rulesets.Must(name), Names: strings.Split("ABCDEFGHIJKL", ""), Lineup: turn.After.Lineup()}
}

func TestEveryEventIsTold(t *testing.T) {
	for _, turn := range referenceTurns(t) {
		for _, event := range turn.Events {
			_, silent := event.(rules.RoundEnded)
			if e, is := event.(pressure.Predicted); is {
				silent = !e.Read
			}
			if silent {
				continue
			}
			if lines := narratorOf(turn).Tell([]rules.Event{event})[0].Lines; len(lines) == 0 || strings.Contains(strings.Join(lines, ""), "%!") {
				t.Fatalf("%+v is told as %q", event, lines)
			}
		}
	}
}

func TestARoundOfEightIsToldInClusters(t *testing.T) {
	turns := turnsOf(t, []byte(`{"record": {"rules": "pressure", "options": {"melee": "flank"},
		"fighters": [{"side": 0}, {"side": 0}, {"side": 0}, {"side": 0}, {"side": 1, "health": 1}, {"side": 1}, {"side": 1}, {"side": 1}],
		"moves": [{"by": 0, "move": "light", "target": 4}, {"by": 1, "move": "protect", "target": 0},
			{"by": 2, "move": "heavy", "target": 5}, {"by": 3, "move": "counter", "target": 7},
			{"by": 4, "move": "heavy", "target": 3}, {"by": 5, "move": "light", "target": 2},
			{"by": 6, "move": "heavy", "target": 2}, {"by": 7, "move": "light", "target": 0}],
		"dice": [1, 1, 1, 1, 1, 1, 1]}}`))
	last := turns[len(turns)-1]
	want := []string{
		"▸ A (Light) against E (Heavy at D)",
		"💥 E has no guard to spare for A's weapon. E takes one more step, and falls.\n" +
			"(Light hits a foe who is facing someone else, for 1 damage. E's health 1 → 0. E is down.)",
		"🚫 E was a heartbeat from striking.\n(E's Heavy comes too late.)",
		"\n▸ C (Heavy) against F (Light) and G (Heavy)",
		"⚔️ Blow meets blow, and neither C nor F gives an inch.\n(Two attacks clash, and nobody is hurt. Pressure: C 0 → 1, F 0 → 1.)",
		"🌀 G keeps C glancing sideways.\n(G only harries C, who is busy with F: flanking does no damage.)",
		"🔥 C is hemmed in.\n(C was harried, so their Pressure rises 1 → 2.)",
		"\n▸ B (Protect A) against H (Light at A)",
		"🤝 B shoulders A aside, and faces H.\n(B steps between A and H's Light.)",
		"🛡️ B turns H's weapon aside.\n(Protect beats Light: H's Pressure rises 0 → 1.)",
		"\n▸ Meanwhile: D (Counter)",
	}
	n := narratorOf(last)
	n.Beneath = func(explanation string) string { return "(" + explanation + ")" }
	if diff := cmp.Diff(want, n.Tell(last.Events)[0].Lines); diff != "" {
		t.Error(diff)
	}
}

func TestWhatANewcomerWouldAskIsTold(t *testing.T) {
	const (
		pair  = `"rules": "pressure", "fighters": [{"reflexes": 0}, {"reflexes": 0%s}]`
		trio  = `"rules": "pressure", "fighters": [{"side": 0}, {"side": 0}, {"side": 1, "health": 1}, {"side": 1, "surprised": true}]`
		short = `"rules": "swords", "fighters": [{"tokens": %d}, {"tokens": %d}],
			"moves": [{"by": 0, "move": "blind rock paper"}, {"by": 1, "move": "blind rock paper"}, {"by": 0, "move": "fold"}, {"by": 1, "move": "fold"}]`
	)
	for want, record := range map[string]string{
		"for 3 damage: 2 + 1 from their Pressure (🎲 3 4; a die under 4 adds nothing). B's health 4 → 1, Pressure 2 → 0.": fmt.Sprintf(pair, "") +
			`, "dice": [3, 4], "moves": [{"gm": "set", "seat": 1, "stat": "pressure", "value": 2}, {"by": 0, "move": "heavy"}, {"by": 1, "move": "defend"}]`,
		"A's Defend meets nothing: B is staggered": fmt.Sprintf(pair, `, "surprised": true`) + `, "moves": [{"by": 0, "move": "defend"}]`,
		"health: 4 → 0. B is down.":                fmt.Sprintf(pair, "") + `, "moves": [{"gm": "set", "seat": 1, "stat": "health", "value": 0}]`,
		"everyone chooses again":                   fmt.Sprintf(pair, "") + `, "moves": [{"gm": "add", "fighter": {"side": 0}}]`,
		"B's Heavy is wasted: C is already down.": trio + `, "dice": [1, 1, 1, 1, 1],
			"moves": [{"by": 0, "move": "heavy", "target": 2}, {"by": 1, "move": "heavy", "target": 2}, {"by": 2, "move": "defend", "target": 0}]`,
		"B's Counter meets nothing: D cannot act": trio + `, "dice": [1, 1],
			"moves": [{"by": 0, "move": "heavy", "target": 2}, {"by": 1, "move": "counter", "target": 3}, {"by": 2, "move": "defend", "target": 0}]`,
		"B cannot pay 9 for another throw, and is down.":               fmt.Sprintf(short, 12, 11),
		"so the richer stays standing: B has 8, and A is down with 7.": fmt.Sprintf(short, 10, 11),
		"with 7 each, both are down.":                                  fmt.Sprintf(short, 10, 10),
	} {
		turns := turnsOf(t, []byte(`{"record": {`+record+`}}`))
		last := turns[len(turns)-1]
		if told := fmt.Sprint(narratorOf(last).Tell(last.Events)); !strings.Contains(told, want) {
			t.Errorf("want %q in %s", want, told)
		}
	}
}

func turnsOf(t *testing.T, referenceCase []byte) []match.Transition {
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

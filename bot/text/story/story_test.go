package story_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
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
			if told := narratorOf(turn).Tell([]rules.Event{event})[0]; told.Moves == "" && len(told.Lines) == 0 {
				t.Fatalf("%+v is not told", event)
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
		"💥 (E is facing someone else: A's Light hits for 1. E is down.)",
		"🚫 (E's Heavy comes too late.)",
		"\n▸ C (Heavy) against F (Light) and G (Heavy)",
		"⚔️ (Two attacks clash: C and F gain 1 Pressure each.)",
		"🌀 (G only harries C, who is busy with F.)",
		"🔥 (C was harried, and gains 1 Pressure.)",
		"\n▸ B (Protect A) against H (Light at A)",
		"🤝 (B steps between A and H's Light.)",
		"🛡️ (Protect beats Light: B blocks, and H gains 1 Pressure.)",
		"\n▸ Meanwhile: D (Counter)",
	}
	n := narratorOf(last)
	n.SmallPrint = func(explanation string) string { return "(" + explanation + ")" }
	themeLine, got := regexp.MustCompile(` .*\n\(`), n.Tell(last.Events)[0].Lines
	for i := range got {
		got[i] = themeLine.ReplaceAllString(got[i], " (")
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	n.Style, n.Only = story.FactsOnly, rules.SeatsOf(0)
	ofA := story.RoundLines{Round: 1, Moves: "A: Light · E: Heavy", Lines: []string{
		"💥 E is facing someone else: A's Light hits for 1. E is down.", "🤝 B steps between A and H's Light.",
	}}
	if diff := cmp.Diff(ofA, n.Tell(last.Events)[0]); diff != "" {
		t.Error("A's part:", diff)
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
		"A hits B for 3. Pressure added 1 (🎲 3 4). B has 1 health left.": fmt.Sprintf(pair, "") +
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

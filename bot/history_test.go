package bot

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
)

func TestHistoryPagesAndFilters(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:2")
	exchange(ayla, "Heavy", brann, "Defend")
	for range 11 {
		brann.Run("/duel start", "npc:Bandit")
		brann.Pick("Yield")
		brann.Pick("Confirm")
	}
	ayla.Run("/duel history").Want("12 finished duels", "**#12**", "!**#2**", "Page 1 of 2")
	ayla.Pick("Next").Want("**#2**", "**#1** Ayla vs Brann", "**Ayla** wins!")
	opened := ayla.Pick("1").Want("__Round 1__", "Heavy beats Defend")
	ayla.Run("/duel history", "player:"+ayla.ID).Want("1 finished duel\n")
	ayla.Run("/duel history", "npc:bandit").Want("11 finished duels")
	ayla.Pick("Next").Want("11 finished duels", "!**#1**")

	if _, err := png.Decode(bytes.NewReader(opened.File("duel-1.png"))); err != nil {
		t.Error(err)
	}
	if record, err := match.ParseRecord(opened.File("duel-1.json")); err != nil || len(record.Moves) != 2 {
		t.Error(record, err)
	}
	if notes := string(opened.File("duel-1.md")); !strings.Contains(notes, "## Round 1\n") {
		t.Error(notes)
	}
}

func TestStatsAndTells(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Counter", brann, "Light")
	exchange(ayla, "Heavy", brann, "Defend")
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.Run("/duel stats").Want("pressure: 1 won, 0 lost", "Head to head\n│   Brann: 1 won, 0 lost",
		"Ayla: 1 won, 0 lost\n│   Brann: 0 won, 1 lost", "**Your actions** (3): Heavy 67%, Counter 33%", "**After being hit** (1): Heavy 100%")
	brann.Run("/duel stats", "player:"+ayla.ID).Want("pressure: 1 won", "!tells")
}

func TestTheLongestMatchOpensInHistory(t *testing.T) {
	rounds := 500
	if testing.Short() {
		rounds = 30
	}
	table := newTable(t)
	gm, _ := crowd(table, fmt.Sprint("max_rounds:", rounds))
	for _, seat := range "012345" {
		gm.Run("/gm assign", "fighter:seat "+string(seat), "style:brute")
	}
	table.WantCard("round limit is reached", "the rest is in `/duel history match:1`")
	page := gm.Run("/duel history", "match:1").Want("__Round 1__")
	if len(page.Files) != 3 || len(table.Records()[0].Moves) < 8*rounds {
		t.Errorf("%d files", len(page.Files))
	}
	last, err := table.server.Press(gm.Member, page.Message, standin.Control{CustomID: "1:chronicle:1:0::99999"})
	table.must(err)
	gm.send(last).Want("round limit is reached", "999/999")
}

func TestAPlayerFindsAnNPCThatTheyFoughtHoweverTheyTypeIt(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Ka'thar, Éowyn's Hound x2")
	ayla, stranger := players[0], table.Member("Stranger")
	confirm(gm, "/gm end")
	table.EnterNewChannel()
	for _, typed := range []string{"Kathar", "ka’thar", "eowyns hound"} {
		ayla.Run("/duel history", "npc:"+typed).Want("1 finished duel")
		stranger.Run("/duel history", "npc:"+typed).Want("No finished duel")
	}
	if got := ayla.Suggestions("/duel history", "npc:eow"); !slices.Equal(got, []string{"Éowyn's Hound"}) {
		t.Errorf("a player is offered %q", got)
	}
	if got := stranger.Suggestions("/duel history", "npc:"); got != nil {
		t.Errorf("a stranger is offered %q", got)
	}

	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Káthar", "control:me")
	ayla.Press("Light")
	confirm(gm, "/gm end")
	ayla.Run("/duel history", "npc:Kathar").WantRefusal(refusal.SeveralFighters)
	ayla.Run("/duel history", "npc:Ka'thar").Want("**#1**", "!**#2**")
}

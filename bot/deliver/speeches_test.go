package deliver_test

import (
	"net/http"
	"strings"
	"testing"

	"duelbot/bot/discord"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/server"
)

func TestDescriptionsArePostedWithTheirResultAboveANewCard(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		ayla.Describe("A swing.")
		brann.Describe("A shield.")
		exchange(ayla, "heavy", brann, "defend")
		// The first card had told nothing, and so is gone.
		t.wantMessages(tavern, "A swing.", "Round 2")
		t.wantText(t.messagesIn(tavern)[0], "A shield.", "Heavy beats Defend")
		t.wantText(t.last(tavern), "!Heavy beats Defend")
	})
}

func TestNewsIsNotEditedInAboveASpeech(t *testing.T) {
	atTable(t, func(t *table) {
		ayla := t.Member("Ayla")
		t.SweeperIsStopped = true
		ayla.Open(duel.Request{NPCs: duel.NPCChoices{Names: "Dummy", Style: npc.Guardian}})
		ayla.Move("defend")
		t.wantRequests(func() { ayla.Say("", "Have at you.") }, post)
		t.SweeperIsStopped = false
		t.Settle() // The bot's move brings news without a press that would have seen the speech.
		t.wantMessages(tavern, "Have at you.", "Round 2")
	})
}

func TestSpeechesFollowAnOutageOnceAndInOrder(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{Players: server.Handicap{Health: new(9)}})
		t.failIn(tavern, outage)
		ayla.Describe("One.")
		exchange(ayla, "heavy", brann, "defend")
		exchange(ayla, "counter", brann, "heavy")
		brann.Say("", "Two.")
		ayla.Describe("Three.")
		exchange(ayla, "defend", brann, "light")
		t.killAndRecover()
		t.wantMessages(tavern, "One.", "Two.", "Three.", "Round 4")
		for i, news := range []string{"Heavy beats Defend", "Counter beats Heavy", "Defend beats Light"} {
			t.wantText(t.messagesIn(tavern)[i], news)
		}
	})
}

func TestASpeechWaitsForTheFirstCard(t *testing.T) {
	atTable(t, func(t *table) {
		t.failIn(tavern, outage)
		ayla, _ := t.Duel(duel.Request{})
		ayla.Say("", "Have at you.")
		t.killAndRecover()
		t.wantMessages(tavern, "Duel #1", "Have at you.")
	})
}

func TestASpeechThatIsUndoneBeforeItIsPostedNeverIs(t *testing.T) {
	atTable(t, func(t *table) {
		gm, ayla, brann := t.RefereedDuel(duel.Request{})
		t.failIn(tavern, outage)
		ayla.Describe("A swing.")
		exchange(ayla, "heavy", brann, "defend")
		gm.Undo()
		t.killAndRecover()
		for _, m := range t.messagesIn(tavern) {
			t.wantText(m, "!A swing.")
		}
		t.wantText(t.last(tavern), "undoes Round 1")
	})
}

func TestWordsThatAutoModBlocksHoldUpNeitherOthersNorTheDuel(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		isRude := func(r request) bool { return strings.Contains(textOf(r.Message), "rude") }
		t.failWhen(isRude, refusedWith(http.StatusBadRequest, discord.CodeAutoMod))
		ayla.Describe("A rude word.")
		brann.Describe("A polite one.")
		exchange(ayla, "heavy", brann, "defend")
		t.wantMessages(tavern, "AutoMod blocked", "A polite one.", "Round 2")
		t.wantText(t.messagesIn(tavern)[1], "Heavy beats Defend")
	})
}

package deliver_test

import (
	"testing"

	"duelbot/rules/duel"
)

func inOwnThread(request duel.Request) duel.Request {
	request.Thread = true
	return request
}

func TestADuelMovesIntoItsThreadAndLinksToIt(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(inOwnThread(duel.Request{}))
		want(t, "the thread's name", t.takeRequests()[0].Content, "Duel #1 · Ayla, Brann")
		want(t, "the duels whose panels were told", t.moved, []duel.ID{1})
		t.wantMessages(tavern, "<#thread-1>")
		t.wantPinged(thread, "Ayla", "Brann") // The starter too, whom that adds to the thread.

		exchange(ayla.InThread(thread), "heavy", brann.InThread(thread), "defend")
		t.wantMessages(thread, "Heavy beats Defend")
		t.wantRequests(t.killAndRecover)
	})
}

func TestEachResultInAThreadIsToldOnceInItsParent(t *testing.T) {
	atTable(t, func(t *table) {
		gm, ayla, brann := t.RefereedDuel(inOwnThread(oneBlow))
		exchange(ayla, "heavy", brann, "defend")
		gm.Undo()
		t.wantMessages(tavern, "<#thread-1>", "**Ayla** wins")
		exchange(brann, "heavy", ayla, "defend")
		ayla.On(1).Status()
		t.wantRequests(t.killAndRecover)
		t.wantMessages(tavern, "<#thread-1>", "**Ayla** wins", "**Brann** wins")
	})
}

func TestANoteFollowsAKillButIsNotTriedAgainIfRefused(t *testing.T) {
	for name, c := range map[string]struct {
		fault *fault
		notes []string
	}{"an outage": {outage, []string{"<#thread-1>"}}, "a lost answer": {lostAnswer, []string{"<#thread-1>"}}, "a refusal": {forbidden, nil}} {
		t.Run(name, func(t *testing.T) {
			atTable(t, func(t *table) {
				t.failWhen(func(r request) bool { return r.method == post && r.channel == string(tavern) }, c.fault)
				t.Duel(inOwnThread(duel.Request{}))
				t.killAndRecover()
				t.wantMessages(tavern, c.notes...)
				t.wantMessages(thread, "Duel #1")
			})
		})
	}
}

func TestADuelInAnyOtherThreadPostsNothingOutside(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Member("Ayla").InThread("back-room"), t.Member("Brann").InThread("back-room")
		request := inOwnThread(oneBlow)
		request.Opponent = &brann.Person
		ayla.Open(request)
		exchange(ayla, "heavy", brann, "defend")
		t.wantMessages("back-room", "**Ayla** wins")
		t.wantMessages(tavern)
	})
}

func TestADuelWithoutItsThreadSaysSoOnceAndAsksForNoOther(t *testing.T) {
	for name, fault := range map[string]*fault{"a refusal": forbidden, "a lost answer": lostAnswer, "a kill": {hangs: true}} {
		t.Run(name, func(t *testing.T) {
			atTable(t, func(t *table) {
				t.failEvery(startThread, fault)
				ayla, _ := t.Duel(inOwnThread(duel.Request{}))
				t.killAndRecover()
				t.wantMessages(tavern, "so it is fought here")
				t.wantRequests(func() { ayla.Status() }, post, remove)
				t.wantText(t.last(tavern), "!fought here")
			})
		})
	}
}

package deliver_test

import (
	"testing"
	"time"

	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
)

func TestAMessageWhoseAnswerIsLostIsFoundAgainAfterAPress(t *testing.T) {
	for name, c := range map[string]struct {
		post     func(ayla member)
		messages []string
	}{
		"a card": {
			func(ayla member) { ayla.Status() },
			[]string{"The lantern", "Duel #1"},
		},
		"a speech": {
			func(ayla member) { ayla.Say("", "Have at you.") },
			[]string{"Duel #1", "Have at you."},
		},
	} {
		t.Run(name, func(t *testing.T) {
			atTable(t, func(t *table) {
				ayla, _ := t.Duel(duel.Request{Stakes: "The lantern"})
				ayla.Move("light")
				t.failEvery(post, lostAnswer)
				c.post(ayla)
				t.Pass(time.Second)
				ayla.Move("heavy") // This press sees the lost message at the foot of the channel.
				t.killAndRecover()
				t.wantMessages(tavern, c.messages...)
			})
		})
	}
}

func TestAPostInDoubtIsRepeatedBeforeAnyLaterCard(t *testing.T) {
	atTable(t, func(t *table) {
		t.failEvery(post, lostAnswer)
		ayla, _ := t.Duel(duel.Request{})
		ayla.Move("light")
		t.recoverInPlace()
		t.wantMessages(tavern, "Ready: **Ayla**")
	})
}

func TestACardThatMayHaveBeenPostedIsNotFollowedByAnEditAboveIt(t *testing.T) {
	atTable(t, func(t *table) {
		gm, ayla, brann := t.RefereedDuel(duel.Request{})
		exchange(ayla, "light", brann, "light")
		late := gm.Interact() // It is made while the card is at the foot of the channel, and arrives late.
		t.chat()
		t.failEvery(post, lostAnswer)
		gm.Narrate("Lightning.")
		_, err := t.Play.Say(t.Context(), late, 1, "Thunder.")
		t.Must(err)
		t.killAndRecover()
		t.wantText(t.last(tavern), "Thunder.")
	})
}

func TestTwoDuelsThatOpenAlikeHaveTheirOwnNonces(t *testing.T) {
	atTable(t, func(t *table) {
		for range 2 {
			t.deleteAll()
			t.Duel(duel.Request{})
		}
		t.wantMessages(tavern, "Duel #2")
	})
}

func TestANewDatabaseRepeatsNoNonce(t *testing.T) {
	atTable(t, func(t *table) {
		t.Duel(duel.Request{})
		t.deleteAll()
		t.publisher.Drain(0)
		t.Table = servicetest.New(t.T)
		t.Pass(time.Second)
		t.start()
		t.Duel(duel.Request{})
		t.wantMessages(tavern, "Duel #1")
	})
}

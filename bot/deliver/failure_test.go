package deliver_test

import (
	"net/http"
	"testing"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/service/tournament"
	"duelbot/rules/duel"
	"duelbot/store"
)

func TestARefusedCardIsExplainedAndWaitsForARetry(t *testing.T) {
	for cause, fault := range map[store.DeliveryError]*fault{
		store.NoPermission: forbidden,
		store.ChannelGone:  channelGone,
		store.NoAccess:     refusedWith(http.StatusForbidden, discord.CodeMissingAccess),
		store.ThreadLocked: refusedWith(http.StatusForbidden, discord.CodeThreadLocked),
		store.AutoMod:      refusedWith(http.StatusBadRequest, discord.CodeLinkFilter),
		store.Rejected:     refusedWith(http.StatusBadRequest, 0),
	} {
		t.Run(string(cause), func(t *testing.T) {
			atTable(t, func(t *table) {
				t.failIn(tavern, fault)
				ayla, _ := t.Duel(duel.Request{})
				t.wantRequests(func() {
					want(t, "the cause", ayla.Move("light").DeliveryError, cause)
					t.killAndRecover()
				})
				t.wantRequests(func() { t.publisher.Retry(1); t.Settle() }, post)
				want(t, "the cause after the retry", ayla.Panel().DeliveryError, "")
			})
		})
	}
}

func TestADuelThatOpensInAPrivateThreadIsToldWhyItHasNoCard(t *testing.T) {
	atTable(t, func(t *table) {
		t.failIn("back-room", refusedWith(http.StatusForbidden, discord.CodeMissingAccess))
		ayla := t.Member("Ayla").InThread("back-room")
		want(t, "the duel's cause", ayla.Open(duel.Request{}).DeliveryError, store.NotInThread)
		want(t, "a board's cause", ayla.OpenTournament(tournament.Request{Name: "The Joust"}).DeliveryError, store.NotInThread)
	})
}

func TestACardThatCannotBeEditedIsPostedAgain(t *testing.T) {
	for name, prevent := range map[string]func(*table){
		"deleted":      (*table).deleteAll,
		"archived":     func(t *table) { t.failEvery(edit, refusedWith(http.StatusBadRequest, discord.CodeThreadArchived)) },
		"a long limit": func(t *table) { t.failEvery(edit, tooManyOldEdits(time.Hour)) },
	} {
		t.Run(name, func(t *testing.T) {
			atTable(t, func(t *table) {
				ayla, _ := t.Duel(duel.Request{})
				prevent(t)
				ayla.Move("light")
				t.wantMessages(tavern, "Ready: **Ayla**")
			})
		})
	}
}

func TestAShortLimitOnEditsIsWaitedOut(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, _ := t.Duel(duel.Request{})
		t.failEvery(edit, tooManyOldEdits(3*time.Second))
		t.wantRequests(func() {
			ayla.Move("light")
			time.Sleep(2 * time.Second)
		}, edit)
		t.wantRequests(t.recoverInPlace, edit)
	})
}

func TestOnlyNewsIsPostedIfItsEditWaitsTooLong(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		t.failEvery(edit, &fault{hangs: true})
		ayla.Move("heavy")
		time.Sleep(time.Minute)
		t.wantMessages(tavern, "Duel #1")
		brann.Move("defend")
		time.Sleep(2*editPatience + time.Minute)
		t.wantText(t.last(tavern), "Heavy beats Defend")
	})
}

func TestACardThatIsRefusedForItsChartComesWithout(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(oneBlow)
		t.failWhen(func(r request) bool { return len(r.Files) > 0 }, forbidden)
		ayla.Move("heavy")
		t.wantRequests(func() { brann.Move("defend") }, edit, edit)
		t.wantMessages(tavern, "**Ayla** wins")
	})
}

func TestOneStuckChannelDelaysNoOther(t *testing.T) {
	atTable(t, func(t *table) {
		t.failIn(tavern, &fault{hangs: true})
		ayla, _ := t.Duel(duel.Request{})
		ayla.In("market").Open(duel.Request{})
		t.wantMessages("market", "Duel #2")
	})
}

package deliver_test

import (
	"context"
	"testing"
	"time"

	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/store"
)

func TestStatusBringsADuelOutOfADeletedThreadAtOnce(t *testing.T) {
	atTable(t, func(t *table) {
		gm, ayla, brann := t.RefereedDuel(inOwnThread(oneBlow))
		t.failIn(thread, channelGone)
		status := gm.In("market").Status()
		want(t, "the channel", status.Channel, "market")
		want(t, "the card is up", status.CardIsUp, true)
		want(t, "the cause", status.DeliveryError, "")

		// It no longer belongs to the tavern, for commands or for its result.
		gm.Refused(refusal.OnlyElsewhere).GMPanel()
		exchange(ayla.In("market"), "heavy", brann.In("market"), "defend")
		t.wantMessages("market", "**Ayla** wins")
		t.wantMessages(tavern, "<#thread-1>")
	})
}

func TestStatusSaysWhyBeforeItMovesADuelOutOfAChannelThatIsStillThere(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		exchange(ayla, "heavy", brann, "defend")
		t.failWhen(func(r request) bool { return r.method == post && r.channel == string(tavern) }, forbidden)
		ayla = ayla.In("market")
		first := ayla.Status()
		want(t, "the cause", first.DeliveryError, store.NoPermission)
		want(t, "the card is up", first.CardIsUp, false)

		muted := ayla
		muted.CannotWrite = true
		want(t, "the channel, for a member who may not write in theirs", muted.Status().Channel, tavern)
		want(t, "the channel", ayla.Status().Channel, "market")
		t.wantButtonsOnlyAtFootOf("market")
		t.wantMessages(tavern, "Heavy beats Defend")
	})
}

func TestStatusLeavesADuelInAChannelThatWorksAgain(t *testing.T) {
	atTable(t, func(t *table) {
		t.failIn(tavern, forbidden)
		ayla, _ := t.Duel(duel.Request{})
		t.fail(nil)
		status := ayla.In("market").Status()
		want(t, "the channel", status.Channel, tavern)
		want(t, "the card is up", status.CardIsUp, true)
	})
}

// The channel may be private, so only a duel that is still stuck at that very moment may leave it.
func TestStatusLeavesADuelWhoseCardIsRetriedJustBeforeItWouldMove(t *testing.T) {
	atTable(t, func(t *table) {
		t.failIn(tavern, forbidden)
		ayla, _ := t.Duel(duel.Request{})
		awaitCard, isWriting := t.Play.AwaitCard, make(chan struct{})
		t.Play.AwaitCard = func(ctx context.Context, id duel.ID) {
			awaitCard(ctx, id)
			t.Play.AwaitCard = awaitCard
			t.fail(nil)
			// This write stands for another member's press. It is first in the queue, and commits a second later.
			go func() {
				err := t.DB.Write(ctx, func(tx *store.Tx) error {
					close(isWriting)
					time.Sleep(time.Second)
					return tx.PutShownCard(id, store.ShownCard{})
				})
				want(t, "the write's error", err, nil)
				t.publisher.Wake(id)
			}()
			<-isWriting
		}
		want(t, "the channel", ayla.In("market").Status().Channel, tavern)
		t.wantMessages("market")
		t.wantMessages(tavern, "Duel #1")
	})
}

func TestStatusClaimsNothingThatDiscordHasYetToTake(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, _ := t.Duel(duel.Request{})
		t.failIn(tavern, outage)
		began := time.Now()
		want(t, "the card is up", ayla.Status().CardIsUp, false)
		want(t, "the wait", time.Since(began), editPatience)
	})
}

func TestStatusFindsAFinishedDuelWhoseResultWasRefused(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(oneBlow)
		ayla.Move("heavy")
		t.failIn(tavern, forbidden)
		brann.Move("defend")
		t.fail(nil)
		brann.Status()
		t.wantText(t.last(tavern), "**Ayla** wins")
		brann.Refused(refusal.NoDuelOfYours).Status()
	})
}

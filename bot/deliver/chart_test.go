package deliver_test

import (
	"testing"
	"time"

	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
)

// endWhilePainterIsBusy ends a duel whose chart cannot be drawn until the function that it returns is called.
func (t *table) endWhilePainterIsBusy() (gm member, paint func()) {
	t.Helper()
	busy := make(chan struct{})
	t.with(func(*channels) { t.painterIsBusy = busy })
	gm, ayla, brann := t.RefereedDuel(oneBlow)
	exchange(ayla, "heavy", brann, "defend")
	t.wantText(t.last(tavern), "wins")
	t.wantCharts(0)
	return gm, func() {
		close(busy)
		t.Settle()
	}
}

func (t *table) wantCharts(count int) {
	t.Helper()
	want(t, "the files on the last card", len(t.last(tavern).Files), count)
}

func TestALastCardIsSentAtOnceAndGetsItsChartLater(t *testing.T) {
	atTable(t, func(t *table) {
		_, paint := t.endWhilePainterIsBusy()
		before := t.last(tavern)
		t.wantRequests(paint, edit)
		t.wantCharts(1)
		want(t, "the card's text", textOf(t.last(tavern).Message), textOf(before.Message))
		t.wantRequests(t.killAndRecover)
	})
}

func TestAChartThatIsOwedFollowsARestart(t *testing.T) {
	atTable(t, func(t *table) {
		_, paint := t.endWhilePainterIsBusy()
		t.publisher.Drain(0)
		t.wantRequests(paint)
		t.wantRequests(t.start, edit)
		t.wantCharts(1)
	})
}

func TestTheCardAfterAnUndoNeitherWaitsForAChartNorGetsIt(t *testing.T) {
	atTable(t, func(t *table) {
		gm, paint := t.endWhilePainterIsBusy()
		gm.On(1).Undo()
		t.wantText(t.last(tavern), "Waiting for")
		t.wantRequests(paint)
		t.wantRequests(t.killAndRecover)
	})
}

func TestAChartThatIsRefusedIsGivenUp(t *testing.T) {
	for name, mishap := range map[string]func(*table){
		"no Attach Files":     func(t *table) { t.failEvery(edit, forbidden) },
		"the card is deleted": (*table).deleteAll,
	} {
		t.Run(name, func(t *testing.T) {
			atTable(t, func(t *table) {
				_, paint := t.endWhilePainterIsBusy()
				mishap(t)
				t.wantRequests(paint, edit)
				t.wantRequests(func() { time.Sleep(time.Minute) })
				t.wantRequests(t.killAndRecover)
				want(t, "the delivery error", t.Newest().Shown.Error, "")
			})
		})
	}
}

func TestAChartStaysOwedWhileItsCardIsTooOldToEdit(t *testing.T) {
	atTable(t, func(t *table) {
		_, paint := t.endWhilePainterIsBusy()
		t.failEvery(edit, tooManyOldEdits(time.Hour))
		t.wantRequests(paint, edit)
		t.wantRequests(t.killAndRecover, edit)
		t.wantCharts(1)
	})
}

func TestAPairingOfTwoNPCsHasNoThreadAndNoCardUntilSomebodyAsks(t *testing.T) {
	atTable(t, func(t *table) {
		olga := t.Member("Olga")
		olga.OpenTournament(tournament.Request{Name: "Brawl", Format: bracket.League, NPCs: "Minion x4", Thread: true})
		olga.StartTournament()
		t.wantMessages(tavern, "is the champion", "is the champion")
		want(t, "the threads", t.discord.threads, 0)
		t.wantRequests(t.killAndRecover)

		olga.On(2).Status()
		t.wantText(t.last(tavern), "Duel #2", "Minion")
		t.wantCharts(1)
	})
}

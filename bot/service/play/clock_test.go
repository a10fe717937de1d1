package play_test

import (
	"testing"
	"time"

	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
)

func wantDeadline(table *servicetest.Table, in time.Duration) {
	table.Helper()
	want(table, "the time left", table.Newest().Data().Deadline.Time().Sub(table.Now().Time()), in)
}

func TestWhoeverHasMovedCanClaimOnceTimeIsUp(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{Clock: new(100 * time.Second)})
	exchange(ayla, "light", brann, "light")
	ayla.Move("light")
	table.Pass(79 * time.Second)
	want(t, "the clock", table.Newest().Data().Stage, duel.Running)
	table.Pass(20 * time.Second)
	want(t, "the clock", table.Newest().Data().Stage, duel.Reminded)
	ayla.Refused(refusal.TimeIsNotUp).Claim()

	table.Pass(time.Second)
	brann.Refused(refusal.NotYoursToClaim).Claim()
	ayla.Extend()
	wantDeadline(table, 100*time.Second)
	table.Pass(100 * time.Second)
	ayla.Claim()
	table.WantWinner("Ayla")
}

func TestALateMoveCountsUntilItIsClaimed(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{Clock: new(time.Hour)})
	brann.Move("light")
	wantDeadline(table, time.Hour)
	table.Pass(day)
	expired := table.Card()
	ayla.Move("light")
	brann.OnCard(expired).Refused(refusal.LateMove).Claim()
}

func TestAChallengeLapsesInAWeekAndAFightInAMonth(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	exchange(ayla, "light", brann, "light")
	ayla.Open(duel.Request{})
	wantPhases := func(fight, challenge duel.Phase) {
		t.Helper()
		want(t, "the phases", []duel.Phase{table.Load(1).Data().Phase, table.Load(2).Data().Phase}, []duel.Phase{fight, challenge})
	}
	table.Pass(7*day - time.Minute)
	wantPhases(duel.Live, duel.Pending)
	table.Pass(time.Minute)
	wantPhases(duel.Live, duel.Lapsed)

	ayla.On(1).Move("light")
	table.Pass(30*day - time.Minute)
	wantPhases(duel.Live, duel.Lapsed)
	table.Pass(time.Minute)
	want(t, "the ending", table.Records()[0].Ending, match.Abandoned)
}

func TestAGapBetweenHeartbeatsMovesTheDeadlines(t *testing.T) {
	table := newTable(t)
	_, brann := table.Duel(duel.Request{Clock: new(time.Hour)})
	brann.Move("light")
	table.SweeperIsStopped = true
	heartbeatAfter := func(gap time.Duration) []duel.ID {
		table.Pass(gap)
		moved, err := table.Play.SaveHeartbeat(t.Context(), servicetest.Shard, time.Minute)
		table.Must(err)
		return moved
	}
	want(t, "those moved by the first pulse", heartbeatAfter(0), nil)
	want(t, "those moved after a short gap", heartbeatAfter(time.Minute), nil)
	want(t, "those moved after a long gap", heartbeatAfter(day), []duel.ID{1})
	wantDeadline(table, 59*time.Minute)
}

func TestADeadlineGoesByTheTimeAtWhichTheDuelWasFoundDue(t *testing.T) {
	table := newTable(t)
	_, brann := table.Duel(duel.Request{Clock: new(time.Hour)})
	brann.Move("light")
	table.SweeperIsStopped = true
	table.Pass(50 * time.Minute)
	foundDue := table.Now()
	table.Pass(time.Hour)
	table.Must(table.Play.RunDue(t.Context(), 1, foundDue))
	want(t, "the clock", table.Newest().Data().Stage, duel.Reminded)
}

package deliver_test

import (
	"fmt"
	"testing"
	"time"

	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/server"
)

func TestWhenNewsGetsANewCard(t *testing.T) {
	wait := func(span time.Duration) func(*table) { return func(t *table) { t.Pass(span) } }
	for name, c := range map[string]struct {
		meanwhile func(*table)
		isNew     bool
	}{
		"both are looking":     {wait(2*time.Minute - time.Second), false},
		"over a restart":       {(*table).killAndRecover, false},
		"the foe has gone":     {wait(2 * time.Minute), true},
		"somebody has written": {(*table).chat, true},
	} {
		t.Run(name, func(t *testing.T) {
			atTable(t, func(t *table) {
				ayla, brann := t.Duel(duel.Request{})
				ayla.Move("heavy")
				c.meanwhile(t)
				if c.isNew {
					t.wantRequests(func() { brann.Move("defend") }, post, remove)
					t.wantPinged(tavern, "Ayla")
				} else {
					t.wantRequests(func() { brann.Move("defend") }, edit)
				}
				t.wantText(t.last(tavern), "Heavy beats Defend")
				t.wantButtonsOnlyAtFootOf(tavern)
			})
		})
	}
}

func TestAFirstChoiceIsAnEditAndASecondIsNothing(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, _ := t.Duel(duel.Request{})
		t.chat()
		t.wantRequests(func() { ayla.Move("light") }, edit)
		t.wantRequests(func() { ayla.Move("heavy") })
		t.wantRequests(func() { ayla.Describe("A secret.") })
		t.wantRequests(t.killAndRecover)
	})
}

func TestACardForEveryStepPingsWhoeverDidNotJustPress(t *testing.T) {
	atTable(t, func(t *table) {
		t.Configure(server.Amendment{Cards: server.CardEveryStep})
		ayla, brann := t.Duel(duel.Request{})
		t.wantPinged(tavern, "Brann")
		exchange(ayla, "defend", brann, "defend")
		t.wantRequests(func() { exchange(ayla, "defend", brann, "defend") }, edit, post, edit)
		t.wantPinged(tavern, "Ayla")
		t.wantButtonsOnlyAtFootOf(tavern)
	})
}

func TestNoCardIsSentWhileOnlyTheBotIsAwaited(t *testing.T) {
	atTable(t, func(t *table) {
		ayla := t.Member("Ayla")
		t.SweeperIsStopped = true
		ayla.Open(duel.Request{NPCs: duel.NPCChoices{Names: "Dummy", Style: npc.Guardian}})
		t.wantRequests(func() { ayla.Move("defend") })
		t.SweeperIsStopped = false
		t.wantRequests(t.Settle, edit)
		t.wantText(t.last(tavern), "Round 2")
	})
}

func TestStatusPostsACardThatPingsNobody(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, _ := t.Duel(duel.Request{})
		t.wantRequests(func() { want(t, "the card is up", ayla.Status().CardIsUp, true) }, post, remove)
		t.wantPinged(tavern)
		want(t, "the card that the panel links to", string(ayla.Panel().Message), t.last(tavern).id)
	})
}

func TestAnInvitationPingsItsMemberOnce(t *testing.T) {
	atTable(t, func(t *table) {
		gm, _, _, _ := t.Skirmish("Goblin")
		gm.Invite(t.Member("Dara"))
		t.wantPinged(tavern, "Dara")
		gm.Status()
		t.wantPinged(tavern)
	})
}

func TestAFighterWhoIsAwayGetsTheEndAsANewCard(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(oneBlow)
		ayla.Move("heavy")
		t.Pass(servicetest.Day)
		t.wantRequests(func() { brann.Move("defend") }, post, remove, edit)
		t.wantPinged(tavern, "Ayla")
	})
}

func TestOneNudgeFollowsAnEditThatIsNotAnswered(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		exchange(ayla, "light", brann, "light")
		ayla.Move("light")
		t.wantRequests(func() { t.Pass(2*time.Minute - time.Second) })
		t.wantRequests(func() { t.Pass(time.Second) }, post, edit)
		t.wantPinged(tavern, "Brann")
		t.wantRequests(func() { t.Pass(servicetest.Day) })
	})
}

func TestNoNudgeFollowsACardThatHasPinged(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, _ := t.Duel(duel.Request{})
		ayla.Move("light")
		t.wantRequests(func() { t.Pass(time.Hour) })
	})
}

func TestAReminderIsNudgeEnough(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{Clock: new(160 * time.Second)})
		exchange(ayla, "light", brann, "light")
		t.wantRequests(func() { t.Pass(2 * time.Minute) })
		t.wantRequests(func() { t.Pass(10 * time.Second) }, post, edit)
		t.wantText(t.last(tavern), "Reminder")
	})
}

func (t *table) wantDeadline(in time.Duration) {
	t.Helper()
	deadline := t.Now().Add(in)
	want(t, "the deadline", t.Newest().Data().Deadline, deadline)
	t.wantText(t.last(tavern), fmt.Sprintf("runs out <t:%d:R>", deadline.Time().Unix()))
}

func TestTheFirstClockPingsWhoeverIsAwaited(t *testing.T) {
	atTable(t, func(t *table) {
		_, brann := t.Duel(duel.Request{Clock: new(servicetest.Day)})
		t.Pass(time.Hour)
		brann.Move("light")
		t.wantPinged(tavern, "Ayla")
		t.wantDeadline(servicetest.Day)
	})
}

func TestAClockStartsOnlyOnceItsCardIsUp(t *testing.T) {
	atTable(t, func(t *table) {
		_, brann := t.Duel(duel.Request{Clock: new(time.Hour)})
		t.failIn(tavern, outage)
		brann.Move("light")
		t.Pass(2 * time.Hour)
		want(t, "the deadline", t.Newest().Data().Deadline, 0)
		t.recoverInPlace()
		t.wantDeadline(time.Hour)
	})
}

func TestACardWaitsAMomentForTheAnswerToAPress(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		answered := t.publisher.HoldFor(1)
		t.wantRequests(func() { ayla.Move("light") })
		t.wantRequests(func() { answered(); t.Settle() }, edit)

		t.publisher.HoldFor(1) // This answer never comes.
		brann.Move("light")
		t.wantRequests(func() { time.Sleep(time.Second) }, edit)
	})
}

func TestASlowCardDoesNotStartTheClockOfTheNextStep(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{Clock: new(time.Hour)})
		t.failIn(tavern, &fault{delay: time.Second})
		brann.Move("light")
		t.failIn(tavern, outage)
		ayla.Move("light")
		time.Sleep(2 * time.Second)
		want(t, "the deadline", t.Newest().Data().Deadline, 0)
	})
}

func TestASlowCardCostsItsStepNoTime(t *testing.T) {
	atTable(t, func(t *table) {
		_, brann := t.Duel(duel.Request{Clock: new(time.Hour)})
		t.failIn(tavern, &fault{delay: time.Second})
		brann.Move("light")
		t.Pass(time.Minute)
		t.recoverInPlace()
		t.wantDeadline(time.Hour)
	})
}

package bot

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/server"
)

func tooManyOldEdits(wait time.Duration) standin.Fault {
	return standin.Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: wait}
}

// failByMethod fails every request to a channel whose method has a fault.
func (t *table) failByMethod(faults map[string]standin.Fault) {
	t.server.SetFault(func(r standin.Request) *standin.Fault {
		if fault, fails := faults[r.Method]; fails && r.Channel != "" {
			return &fault
		}
		return nil
	})
}

// withButtons returns the public messages of every channel that have something to press.
func (t *table) withButtons(titlePrefix string) (found []standin.Message) {
	for _, channel := range t.server.Channels() {
		for _, message := range t.titled(titlePrefix, channel.ID) {
			if len(message.Controls()) > 0 {
				found = append(found, message)
			}
		}
	}
	return found
}

func (t *table) wantButtonsOnlyOn(card standin.Message) {
	t.Helper()
	kind, _, _ := strings.Cut(titleOf(card), " ")
	if found := t.withButtons(kind); len(found) != 1 || found[0].ID != card.ID {
		t.Errorf("%d messages have buttons, and only the newest should", len(found))
	}
}

func TestTheLimitOnEditsOfOldMessagesIsWaitedOut(t *testing.T) {
	t.Parallel()
	// Each case returns the message, and a press that has it edited.
	for name, open := range map[string]func(*table) (press func(), want string){
		"a card": func(t *table) (func(), string) {
			ayla, _ := t.Duel()
			return func() { ayla.Press("Heavy") }, "Ready: **Ayla**"
		},
		"a board": func(t *table) (func(), string) {
			openJoust(t, nil)
			return func() { t.Member("Ayla").Press("Join") }, "Ayla"
		},
	} {
		t.Run(name, func(t *testing.T) {
			const wait = 200 * time.Millisecond
			inSimulatedTime(t, func(table *table) {
				table.Start()
				press, want := open(table)
				old, before := table.Card(), len(table.CardRequests())
				table.FailOnce("PATCH", "{message_id}", tooManyOldEdits(wait))
				press()
				if table.WantCard(want); table.Card().ID != old.ID {
					table.Fatal("there is a new message")
				}
				if requests := table.CardRequests()[before:]; len(requests) != 2 || requests[1].at.Sub(requests[0].at) < wait {
					table.Errorf("%d requests, or the second came too soon", len(requests))
				}
			})
		})
	}
}

func TestAReplacedCardWaitsOutAShortLimitAndKeepsItsStory(t *testing.T) {
	table := newTable(t)
	table.UseCards(server.CardEveryStep)
	ayla, brann := table.Duel()
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.Press("Light")
	table.FailOnce("PATCH", "{message_id}", tooManyOldEdits(10*time.Millisecond))
	brann.Press("Defend")
	table.wantButtonsOnlyOn(table.Card())
	table.Channel().Want("Heavy beats Defend")
	table.WantCards(2)
}

func TestTheStandInLimitsEditsOfMessagesOverAnHourOld(t *testing.T) {
	var elapsed atomic.Int64
	setup := func(t *table) {
		t.remote.Now = func() time.Time { return time.Time{}.Add(time.Duration(elapsed.Load())) }
		t.env.editPatience = 5 * time.Second
	}
	inSimulatedTime(t, func(table *table) {
		table.Start()
		openJoust(table, nil)
		old := table.Card()
		elapsed.Store(int64(2 * time.Hour))
		for i, name := range fourKnights {
			table.Member(name).Press("Join")
			if isReplaced := table.Card().ID != old.ID; isReplaced != (i == 3) {
				table.Errorf("after edit %d, the board is replaced: %t", i+1, isReplaced)
			}
		}
		table.wantButtonsOnlyOn(table.Card())
	}, setup)
}

func TestACardThatCannotBeEditedSoonGoes(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"a long limit on old messages": tooManyOldEdits(time.Hour),
		"short limits without end":     tooManyOldEdits(20 * time.Millisecond),
		"a long limit on the channel":  {Status: http.StatusTooManyRequests, RetryAfter: time.Hour},
		"a refusal":                    {Status: http.StatusBadRequest, Code: 200000},
	} {
		t.Run(name, func(t *testing.T) {
			setup := func(t *table) { t.env.editPatience = 200 * time.Millisecond }
			inSimulatedTime(t, func(table *table) {
				table.Start()
				table.UseCards(server.CardEveryStep)
				ayla, brann := table.Duel()
				ayla.Press("Heavy")
				table.failByMethod(map[string]standin.Fault{"PATCH": fault})
				brann.Press("Defend")
				table.WantCard("Heavy beats Defend:")
				table.wantButtonsOnlyOn(table.Card())
			}, setup)
		})
	}
}

func TestAnOldCardLosesItsButtonsAfterARestart(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"an outage": {Status: http.StatusBadGateway}, "a refusal": {Status: http.StatusForbidden, Code: 50001},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, _ := table.Duel()
			table.failByMethod(map[string]standin.Fault{"PATCH": tooManyOldEdits(time.Hour), "DELETE": fault})
			ayla.send(ayla.prepare(table.Card(), "Heavy"))
			table.Until("the old card has been tried", func() bool {
				requests := table.CardRequests()
				return requests[len(requests)-1].Method == "DELETE"
			})
			table.killAndRecover()
			table.WantCard("Ready: **Ayla**")
			table.wantButtonsOnlyOn(table.Card())
		})
	}
}

func TestTheCardThatADuelHasMovedAwayFromLosesItsButtons(t *testing.T) {
	t.Parallel()
	t.Run("by status", func(t *testing.T) {
		table := newTable(t)
		ayla, _ := table.Duel()
		table.changeChannel(func(c *standin.Channel) { c.Denied = standin.SendMessages })
		table.channel = table.server.PutChannel(standin.Channel{Guild: table.channel.Guild})
		ayla.Run("/duel status")
		ayla.Run("/duel status").Want("at the foot")
		table.wantButtonsOnlyOn(table.Card())
	})
	t.Run("out of a locked thread", func(t *testing.T) {
		table := newTable(t)
		j := startJoust(table, fourKnights[:2])
		final, thread := j.Tilt(1), table.server.Channels()[1]
		thread.Locked = true
		table.server.PutChannel(thread)
		table.Pass(23 * time.Hour)
		thread.Locked = false
		table.server.PutChannel(thread)
		table.channel = j.hall
		final.first.PressOn(final.Card().Message, "Light")
		table.wantButtonsOnlyOn(final.Card().Message)
	})
}

func TestANewBoardWaitsUntilTheOldOneHasGone(t *testing.T) {
	table := newTable(t)
	j := openJoust(table, nil)
	table.failByMethod(map[string]standin.Fault{
		"PATCH": tooManyOldEdits(time.Hour), "DELETE": {Status: http.StatusForbidden, Code: 50013},
	})
	table.Member("Ayla").Press("Join")
	table.wantButtonsOnlyOn(table.Card())
	table.server.SetFault(nil)
	table.Member("Brann").Press("Join")
	j.Board().Want("Ayla", "Brann")
	table.wantButtonsOnlyOn(table.Card())
}

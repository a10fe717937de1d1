package bot

import (
	"database/sql"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"duelbot/bot/deliver/sweep"
	"duelbot/bot/standin"
	"duelbot/rules/server"
)

// onCards fails every request to a channel.
func onCards(fault *standin.Fault) func(standin.Request) *standin.Fault {
	return func(r standin.Request) *standin.Fault {
		if r.Channel == "" {
			return nil
		}
		return fault
	}
}

// FailOnce fails the next request of a method whose route has the ending.
func (t *table) FailOnce(method, ending string, fault standin.Fault) {
	var done atomic.Bool
	t.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Method != method || !strings.HasSuffix(r.Route, ending) || done.Swap(true) {
			return nil
		}
		return &fault
	})
}

func TestACardThatCannotBeEditedIsPostedAgain(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*table){
		"deleted": func(t *table) { t.server.DeleteMessages(func(m standin.Message) bool { return m.For == "" }) },
		"too old": func(t *table) {
			t.FailOnce("PATCH", "{message_id}", standin.Fault{Status: 429, Code: 30046, RetryAfter: time.Hour})
		},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel()
			exchange(ayla, "Heavy", brann, "Defend")
			old := table.Card()
			spoil(table)
			ayla.PressOn(old, "Light")
			if table.WantCard("Heavy beats Defend:", "Ready: **Ayla**"); table.Card().ID == old.ID {
				t.Error("there is no new card")
			}
		})
	}
}

func TestACardWhoseAnswerIsLostIsNotLeftBehind(t *testing.T) {
	table := newTable(t)
	table.UseCards(server.CardEveryStep)
	ayla, brann := table.Duel("stakes:Something for the first card to keep")
	ayla.Press("Heavy")
	release := make(chan struct{})
	table.FailOnce("POST", "/messages", standin.Fault{Status: 502, TookEffect: true, Hang: release})
	brann.send(brann.prepare(table.Card(), "Defend"))
	table.Until("the card is up", func() bool { return len(table.Cards()) == 2 })
	ayla.send(ayla.prepare(table.Card(), "Light"))
	close(release)
	if table.Settle(); len(table.Cards()) != 2 {
		t.Errorf("%d cards", len(table.Cards()))
	}
	table.WantCard("Ready: **Ayla**")
}

func TestARefusedCardWaitsForAPressAndIsExplained(t *testing.T) {
	t.Parallel()
	for want, fault := range map[string]standin.Fault{
		"need the permissions": {Status: 403, Code: 50013}, "View Channel": {Status: 403, Code: 50001},
		"thread is locked": {Status: 403, Code: 160005}, "AutoMod": {Status: 400, Code: 200000}, "AutoMod blocked": {Status: 400, Code: 240000},
		"channel is gone": {Status: 404, Code: 10003}, "is gone": {Status: 404, Code: 10004}, "Discord refused": {Status: 400, Code: 50035},
	} {
		t.Run(want, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel()
			ayla.Press("Heavy")
			table.server.SetFault(onCards(&fault))
			before := len(table.CardRequests())
			brann.Press("Defend")
			table.Restart()
			if tries := len(table.CardRequests()) - before; tries != 1 {
				t.Errorf("%d tries", tries)
			}
			table.server.SetFault(nil)
			ayla.Press("Light").Want("earlier step", want)
			table.WantCard("Heavy beats Defend:")
		})
	}
}

func TestStatusMovesADuelWhoseChannelIsGone(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	ayla.Press("Heavy")
	defend := brann.prepare(table.Card(), "Defend")
	table.server.DeleteChannel(table.channel.ID)
	brann.do(defend, "")
	table.channel = table.server.PutChannel(standin.Channel{Guild: table.channel.Guild})
	ayla.Run("/duel status")
	table.WantCard("Heavy beats Defend:")
}

func TestRateLimitsAreObeyed(t *testing.T) {
	t.Parallel()
	const wait = 300 * time.Millisecond
	for name, c := range map[string]struct {
		fault     standin.Fault
		elsewhere bool
	}{
		"429":           {standin.Fault{Status: 429, RetryAfter: wait}, false},
		"none left":     {standin.Fault{Spent: wait}, false},
		"global 429":    {standin.Fault{Status: 429, RetryAfter: wait, Global: true}, true},
		"429, not JSON": {standin.Fault{Status: 429, RetryAfter: wait, NotJSON: true}, true},
	} {
		t.Run(name, func(t *testing.T) {
			inSimulatedTime(t, func(table *table) {
				table.Start()
				ayla := table.Member("Ayla")
				table.FailOnce("POST", "/messages", c.fault)
				ayla.send(ayla.command(call("/duel start")))
				if c.elsewhere {
					table.Until("the bot has seen the 429", func() bool { return strings.Contains(table.Log(), "429") })
					table.channel = table.server.PutChannel(standin.Channel{Guild: table.channel.Guild})
				}
				ayla.Run("/duel start")
				requests := table.CardRequests()
				if gap := requests[1].at.Sub(requests[0].at); gap < wait {
					table.Errorf("the next request came after %v", gap)
				}
			})
		})
	}
}

func TestAWaitingEditDoesNotHoldUpItsDuelsNextCard(t *testing.T) {
	t.Parallel()
	inBothModes(t, "cards", holdUpEdits)
}

func holdUpEdits(t *testing.T, cards server.Cards) {
	setup := func(t *table) { t.env.editPatience = 500 * time.Millisecond }
	inSimulatedTime(t, func(table *table) {
		table.Start()
		table.UseCards(cards)
		ayla, brann := table.Duel()
		table.FailOnce("PATCH", "{message_id}", standin.Fault{Status: 429, RetryAfter: time.Hour})
		ayla.send(ayla.prepare(table.Card(), "Heavy"))
		table.Until("edits must wait", func() bool { return strings.Contains(table.Log(), "429") })
		brann.send(brann.prepare(table.Card(), "Defend"))
		table.Settle()
		table.WantCard("Heavy beats Defend:")
		table.wantButtonsOnlyOn(table.Card())
	}, setup)
}

func TestOneStuckChannelDelaysNoOther(t *testing.T) {
	table := newTable(t)
	ayla, stuck, release := table.Member("Ayla"), table.channel, make(chan struct{})
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Channel != stuck.ID {
			return nil
		}
		return &standin.Fault{Status: 500, Hang: release}
	})
	ayla.send(ayla.command(call("/duel start")))
	table.channel = table.server.PutChannel(standin.Channel{Guild: stuck.Guild})
	ayla.send(ayla.command(call("/duel start")))
	table.Until("the other channel has its card", func() bool { return len(table.Cards()) == 1 })
	table.server.SetFault(nil)
	close(release)
	table.Settle()
	table.channel = stuck
	table.WantCard("Duel #1")
}

func TestAMoveWhoseAnswerFailsIsKeptAndShown(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault    standin.Fault
		answered bool
	}{
		"too late":         {standin.Fault{Status: 404, Code: 10062}, false},
		"already answered": {standin.Fault{Status: 400, Code: 40060}, false},
		"502":              {standin.Fault{Status: 502, NotJSON: true}, true},
		"answer lost":      {standin.Fault{TookEffect: true}, true},
		"429":              {standin.Fault{Status: 429, RetryAfter: time.Millisecond}, true},
	} {
		t.Run(name, func(t *testing.T) {
			inSimulatedTime(t, func(table *table) {
				table.Start()
				ayla, brann := table.Duel()
				table.FailOnce("POST", "/callback", c.fault)
				if heavy := ayla.prepare(table.Card(), "Heavy"); c.answered {
					ayla.send(heavy)
				} else {
					heavy.Send()
					table.Until("the bot has given up", func() bool { return strings.Contains(table.Log(), "event not handled") })
				}
				brann.Press("Defend")
				table.WantCard("Heavy beats Defend:")
			})
		})
	}
}

func TestAnExpiredInteractionTokenIsNotABadBotToken(t *testing.T) {
	t.Parallel()
	for _, fault := range []standin.Fault{{Status: 401, Code: 50027}, {Status: 404, Code: 10015}} {
		table := newSideTable(t, func(t *table) { t.env.deferAfter = 0 })
		table.Start()
		ayla := table.Member("Ayla")
		table.FailOnce("PATCH", "@original", fault)
		release := table.holdWriter()
		ayla.command(call("/duel start")).Send()
		table.Until("the bot thinks", func() bool { return len(table.server.Messages(table.channel.ID, ayla.ID)) > 0 })
		release()
		table.Until("the bot has given up", func() bool { return strings.Contains(table.Log(), "event not handled") })
		ayla.Run("/duel list").Want("1 open duel")
	}
}

func TestWhatDiscordgoCannotDecodeIsSurvived(t *testing.T) {
	table := newTable(t)
	for _, event := range []string{
		`{"id":"1","type":3,"message":{"components":[{"type":17}]},"data":{}}`, `{"id":"2","type":5,"token":"t","data":{"components":[{"type":18}]}}`,
		`{"id":"3","type":2,"token":"t","guild_id":"1","member":{},"data":{"name":"duel","options":[{"name":"start","type":1,"options":[{"name":"health","type":4,"value":"x"}]}]}}`,
		`{}`, `null`, `[]`,
	} {
		for _, kind := range []string{"INTERACTION_CREATE", "SOMETHING_NEW"} {
			table.server.Dispatch(table.channel.Guild, kind, []byte(event))
		}
	}
	table.Member("Ayla").Run("/duel help").Want("/duel start")
}

func (t *table) get(handler http.Handler, path string) (status int, body string) {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, path, nil))
	return recorder.Code, recorder.Body.String()
}

func TestALockedDatabaseLosesNothing(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	ayla.Press("Heavy")
	handler := table.bot.Handler()
	other, err := sql.Open("sqlite3", "file:"+table.path+"?_txlock=immediate")
	table.must(err)
	lock, err := other.Begin()
	table.must(err)

	brann.send(brann.prepare(table.Card(), "Defend")).Want("could not save that", "Nothing has changed")
	table.mu.Lock()
	table.now = table.now.Add(sweep.HeartbeatEvery)
	table.mu.Unlock()
	table.Until("/healthz tells", func() bool {
		status, body := table.get(handler, "/healthz")
		return status == http.StatusServiceUnavailable && strings.Contains(body, "database")
	})

	table.must(errors.Join(lock.Rollback(), other.Close()))
	brann.Press("Defend")
	table.WantCard("Heavy beats Defend:")
	if status, _ := table.get(handler, "/healthz"); status != http.StatusOK {
		t.Errorf("/healthz is %d again", status)
	}
	_, metrics := table.get(handler, "/metrics")
	for _, want := range []string{`duelbot_interactions_total{result="failed"} 1`, "duelbot_shards_connected 1", "duelbot_reply_seconds_count", "go_goroutines"} {
		if !strings.Contains(metrics, want) {
			t.Errorf("/metrics lacks %s", want)
		}
	}
}

func TestAHandlerThatRunsOutOfTimeStillAnswers(t *testing.T) {
	setup := func(t *table) { t.env.deferAfter, t.env.handlerTimeout = 0, 50*time.Millisecond }
	inSimulatedTime(t, func(table *table) {
		table.Start()
		ayla := table.Member("Ayla")
		defer table.holdWriter()()
		ayla.send(ayla.command(call("/duel start"))).Want("could not save that")
	}, setup)
}

func TestStoppingFinishesThePressUnderWay(t *testing.T) {
	setup := func(t *table) { t.env.deferAfter = 0 }
	inSimulatedTime(t, func(table *table) {
		table.Start()
		ayla, brann := table.Duel()
		ayla.Press("Heavy")
		release := table.holdWriter()
		defend := brann.prepare(table.Card(), "Defend")
		defend.Send()
		table.Until("the press is under way", func() bool { return len(table.server.Messages(table.channel.ID, brann.ID)) > len(table.Cards()) })
		go func() {
			_ = table.server.Await(table.Context(), func() bool { return table.server.Connected() == 0 })
			release()
		}()
		table.Stop()
		brann.send(defend).Want("**Brann**: Defend")
		table.WantCard("Heavy beats Defend:")
	}, setup)
}

package deliver_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/bot/deliver"
	"duelbot/bot/metrics"
	"duelbot/bot/render"
	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/server"
)

type member = servicetest.Member

const (
	tavern = servicetest.Tavern
	// thread is the first that the bot opens.
	thread server.ChannelID = "thread-1"

	editPatience = 10 * time.Second
)

var (
	exchange = servicetest.Exchange
	// oneBlow asks for a duel that a heavy attack ends.
	oneBlow = duel.Request{Players: server.Handicap{Health: new(2)}}
)

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	servicetest.Want(t, what, got, wanted)
}

// table is the use cases and a real publisher, with channels in place of Discord.
type table struct {
	*servicetest.Table
	publisher *deliver.Publisher
	discord   *channels
	// moved lists the duels whose panels were told of a move. It is kept under discord's lock.
	moved []duel.ID
	// painterIsBusy, if set, holds up every picture until it is closed. It is under the same lock.
	painterIsBusy chan struct{}
}

// atTable runs a test in simulated time: the publisher's timers move on only while the test sleeps.
// So after each act of a member, the publisher has done all that it can without waiting.
func atTable(t *testing.T, test func(*table)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		table := &table{Table: servicetest.New(t), discord: &channels{byNonce: map[string]*message{}}}
		table.Play.Mind = npc.NewMind() // Simulated time cannot wait for another test's solver.
		table.start()
		t.Cleanup(func() { table.publisher.Drain(0) })
		test(table)
	})
}

func (t *table) start() {
	t.publisher = deliver.New(deliver.Config{
		Language: lang.English,
		DB:       t.DB, Now: t.Now, Channels: t.discord, Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(),
		Paint:      t.paint,
		FirstRetry: time.Second, EditPatience: editPatience,
		Moved: func(id duel.ID, _ int) { t.with(func(*channels) { t.moved = append(t.moved, id) }) },
	})
	t.Display = display{t.publisher, t}
	t.Must(t.publisher.CatchUp(t.Context()))
	t.Settle()
}

func (t *table) paint(render.Picture) ([]byte, error) {
	var busy chan struct{}
	if t.with(func(*channels) { busy = t.painterIsBusy }); busy != nil {
		<-busy
	}
	return []byte("blank"), nil
}

// display is the publisher as a servicetest.Display.
type display struct {
	*deliver.Publisher
	table *table
}

func (display) Settle() { synctest.Wait() }

func (d display) LastMessage(channel server.ChannelID) server.MessageID {
	all := d.table.messagesIn(channel)
	if len(all) == 0 {
		return ""
	}
	return server.MessageID(all[len(all)-1].id)
}

// killAndRecover stops the publisher at once, ends any fault, and starts another.
func (t *table) killAndRecover() {
	t.publisher.Drain(0)
	t.fail(nil)
	t.start()
}

// recoverInPlace ends any fault, and waits for the publisher's next try.
func (t *table) recoverInPlace() {
	t.fail(nil)
	time.Sleep(time.Minute)
	t.Settle()
}

func (t *table) with(use func(*channels)) {
	t.discord.mu.Lock()
	defer t.discord.mu.Unlock()
	use(t.discord)
}

// fail sets which requests fail from now on, and how.
func (t *table) fail(how func(request) *fault) { t.with(func(c *channels) { c.fault = how }) }

func (t *table) failWhen(fits func(request) bool, how *fault) {
	t.fail(func(r request) *fault {
		if fits(r) {
			return how
		}
		return nil
	})
}

func (t *table) failEvery(kind method, how *fault) {
	t.failWhen(func(r request) bool { return r.method == kind }, how)
}

func (t *table) failIn(channel server.ChannelID, how *fault) {
	t.failWhen(func(r request) bool { return r.channel == string(channel) }, how)
}

// chat has somebody write in the tavern.
func (t *table) chat() {
	t.with(func(c *channels) {
		c.messages = append(c.messages, &message{id: fmt.Sprint("chat", len(c.messages)), channel: string(tavern)})
	})
}

// deleteAll has a moderator delete every message.
func (t *table) deleteAll() { t.with(func(c *channels) { c.messages = nil }) }

// takeRequests returns those since it was last called.
func (t *table) takeRequests() (requests []request) {
	t.with(func(c *channels) { requests, c.requests = c.requests, nil })
	return requests
}

// wantRequests checks the kinds of the requests that an act brings.
func (t *table) wantRequests(act func(), wanted ...method) {
	t.Helper()
	t.takeRequests()
	act()
	var got []method
	for _, r := range t.takeRequests() {
		got = append(got, r.method)
	}
	want(t, "the requests", got, wanted)
}

func (t *table) messagesIn(channel server.ChannelID) (all []message) {
	t.with(func(c *channels) {
		for _, m := range c.messages {
			if m.channel == string(channel) {
				all = append(all, *m)
			}
		}
	})
	return all
}

// last returns the message at the foot of a channel.
func (t *table) last(channel server.ChannelID) message {
	t.Helper()
	all := t.messagesIn(channel)
	if len(all) == 0 {
		t.Fatalf("%s has no message", channel)
	}
	return all[len(all)-1]
}

// wantText checks that a message holds each text, and lacks each that begins with "!".
func (t *table) wantText(m message, texts ...string) {
	t.Helper()
	got := textOf(m.Message)
	for _, text := range texts {
		if unwanted, not := strings.CutPrefix(text, "!"); strings.Contains(got, unwanted) == not {
			t.Errorf("want %q in:\n%s", text, got)
		}
	}
}

// wantMessages checks that a channel has one message for each text, which holds that text.
func (t *table) wantMessages(channel server.ChannelID, texts ...string) {
	t.Helper()
	all := t.messagesIn(channel)
	if len(all) != len(texts) {
		for _, m := range all {
			t.Logf("a message:\n%s", textOf(m.Message))
		}
		t.Fatalf("%s has %d messages, want %d", channel, len(all), len(texts))
	}
	for i, m := range all {
		t.wantText(m, texts[i])
	}
}

// wantPinged checks whom the message at the foot of a channel has notified.
func (t *table) wantPinged(channel server.ChannelID, members ...string) {
	t.Helper()
	want(t, "those pinged", t.last(channel).pinged, members)
}

// wantButtonsOnlyAtFootOf checks that no other message of any channel has buttons.
func (t *table) wantButtonsOnlyAtFootOf(channel server.ChannelID) {
	t.Helper()
	var got []string
	t.with(func(c *channels) {
		for _, m := range c.messages {
			if m.hasButtons() {
				got = append(got, m.id)
			}
		}
	})
	want(t, "the messages with buttons", got, []string{t.last(channel).id})
}

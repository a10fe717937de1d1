package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"duelbot/bot/standin"
)

// arena is duels of two on a stand-in, each in a channel of its own, served by the bot or by the floor.
type arena struct {
	*table
	duels []*bout
	// quiet waits until every card has been sent.
	quiet func()
}

// bout is a duel that never ends: both always Defend, and the table's dice never read.
type bout struct {
	id      int
	channel string
	players [2]standin.Member
	presses int
}

func newArena(b *testing.B, withFloor bool, duels int) *arena {
	a := &arena{table: newSideTable(b, func(t *table) { t.remote.Observe, t.level = nil, slog.LevelInfo }, withRealPictures)}
	if withFloor {
		f := startFloor(b, a.server.Server)
		a.quiet = f.work.Wait
		a.grow(duels, func(d *bout) { f.post(d.channel) })
		return a
	}
	a.Start()
	a.quiet = func() {
		// The cards are set off before the last answer's turn ends.
		a.Until("the panels are done", a.bot.panels.Idle)
		<-a.bot.publisher.WhenIdle()
	}
	a.grow(duels, a.challenge)
	return a
}

func (a *arena) grow(duels int, open func(*bout)) {
	guild := ""
	for len(a.duels) < duels {
		if len(a.duels)%100 == 0 {
			guild = a.server.AddGuild()
		}
		d := &bout{id: len(a.duels) + 1, channel: a.server.PutChannel(standin.Channel{Guild: guild}).ID}
		d.players = [2]standin.Member{a.Member("Ayla").Member, a.Member("Brann").Member}
		open(d)
		a.duels = append(a.duels, d)
	}
	a.quiet()
}

func (a *arena) challenge(d *bout) {
	start, err := a.server.Command(d.players[0], d.channel, call("/duel start", "opponent:"+d.players[1].ID, "max_rounds:500"))
	a.must(err)
	_, err = start.Do(a.Context())
	a.must(err)
}

// press makes a duel's next press, and returns how long the reply took.
func (a *arena) press(d *bout) time.Duration {
	cards := a.server.Messages(d.channel, "")
	card := cards[len(cards)-1]
	id := fmt.Sprintf("1:move:%d:%d::defend", d.id, d.presses/2+1)
	press, err := a.server.Press(d.players[d.presses%2], card, standin.Control{CustomID: id})
	d.presses++
	began := time.Now()
	var reply standin.Reply
	if err == nil {
		reply, err = press.Do(context.Background())
	}
	if err != nil || !strings.HasPrefix(reply.Content, "-# Duel #") && reply.Content != fixedText {
		a.Errorf("press refused: %v %s", err, reply.Content)
	}
	return time.Since(began)
}

// storm has every duel make so many presses, all duels at once, and returns each reply's time.
func (a *arena) storm(duels []*bout, presses int) []time.Duration {
	times := make([]time.Duration, len(duels)*presses)
	var pressing sync.WaitGroup
	for i, d := range duels {
		pressing.Go(func() {
			for press := range presses {
				times[i*presses+press] = a.press(d)
			}
		})
	}
	pressing.Wait()
	a.quiet()
	return times
}

func percentile(times []time.Duration, percent int) float64 {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100].Seconds() * 1000
}

// BenchmarkReply presses one at a time. The bot and the floor take turns, so that they share the machine's moods.
func BenchmarkReply(b *testing.B) {
	arenas := [2]*arena{newArena(b, false, 20), newArena(b, true, 20)}
	var times [2][]time.Duration
	for press := range 4000 {
		for i, a := range arenas {
			times[i] = append(times[i], a.press(a.duels[press%len(a.duels)]))
			a.quiet()
		}
	}
	for name, percent := range map[string]int{"median": 50, "p99": 99} {
		b.ReportMetric(percentile(times[0], percent), name+"-ms")
		b.ReportMetric(percentile(times[0], percent)/percentile(times[1], percent), name+"/floor")
	}
}

// BenchmarkThousandDuels has 1,000 duels press at the same moment, ten times. The time includes sending
// the cards, which is waited for so that the bot cannot save requests by merging two changes.
func BenchmarkThousandDuels(b *testing.B) {
	arenas := [2]*arena{newArena(b, false, 1000), newArena(b, true, 1000)}
	var times [2][]time.Duration
	var took [2]time.Duration
	for range 10 {
		for i, a := range arenas {
			began := time.Now()
			times[i] = append(times[i], a.storm(a.duels, 1)...)
			took[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(len(times[0]))/took[0].Seconds(), "presses/s")
	b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "rate/floor")
	b.ReportMetric(percentile(times[0], 100), "slowest-ms")
}

// BenchmarkLateRound compares presses in round 400 with those in round 4, by turns.
func BenchmarkLateRound(b *testing.B) {
	const each = 25
	a := newArena(b, false, 2*each)
	a.storm(a.duels[:each], 2*399)
	a.storm(a.duels[each:], 2*3)
	var times [2][]time.Duration
	for range 4 {
		for i := range each {
			for age := range times {
				times[age] = append(times[age], a.press(a.duels[age*each+i]))
				a.quiet()
			}
		}
	}
	b.ReportMetric(percentile(times[0], 50)/percentile(times[1], 50), "round400/round4")
}

// BenchmarkMemory compares Go's live heap and stacks with 100 open duels, with 10,000, and after 200,000 presses.
func BenchmarkMemory(b *testing.B) {
	a := newArena(b, false, 100)
	a.storm(a.duels, 20)
	// The stand-in shares the heap, so it is emptied for each measure, and later duels reuse its members and channels.
	measure := func() (bytes float64, goroutines int) {
		a.server.ForgetInteractions()
		a.server.DeleteMessages(func(standin.Message) bool { return true })
		a.bot.client.Close()
		time.Sleep(time.Second) // Closed connections take a moment to let go of their goroutines.
		runtime.GC()
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc + stats.StackInuse), runtime.NumGoroutine()
	}
	base, goroutines := measure()
	b.ReportMetric(base/(1<<20), "MiB")

	openHundred := func(hundred int) {
		for i, d := range a.duels {
			a.server.PutChannel(standin.Channel{ID: d.channel, Guild: fmt.Sprint(hundred)})
			d.id, d.presses = 100*hundred+i+1, 0
			a.challenge(d)
		}
		a.quiet()
	}
	for hundred := 1; hundred < 100; hundred++ {
		openHundred(hundred)
	}
	many, _ := measure()
	b.ReportMetric(many/base, "10000duels/100")

	for hundred := 100; hundred < 120; hundred++ {
		openHundred(hundred)
		a.storm(a.duels, 100)
		a.server.ForgetInteractions()
		a.server.DeleteMessages(func(standin.Message) bool { return true })
	}
	after, goroutinesAfter := measure()
	b.ReportMetric(after/base, "200000presses/100")
	b.ReportMetric(float64(goroutinesAfter-goroutines), "goroutines-leaked")
}

package bot

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// hog is one member who sends the costliest commands that they may, under the real limits.
type hog struct {
	*member
	// longFight is a duel of theirs that has lasted 500 rounds.
	longFight string
}

func newHogsArena(b *testing.B) (*arena, hog) {
	limits, hogsID := realEnvironment(), server.MemberID("")
	a := &arena{table: newSideTable(b, func(t *table) {
		t.remote.Observe, t.level = nil, slog.LevelInfo
		t.env.oddsLimits, t.env.newBudget = limits.oddsLimits, limits.newBudget
		t.env.mind, t.env.appraiser, t.env.paint = limits.mind, nil, nil
		// The bystanders stand for many members, each of whom presses at a human's pace.
		t.env.withinLimit = func(id server.MemberID) bool { return id != hogsID || limits.withinLimit(id) }
	})}
	a.Start()
	a.quiet = func() { <-a.bot.publisher.WhenIdle() }
	a.grow(21, a.challenge)
	own := a.duels[20]
	a.storm(a.duels[20:], 2*500)
	a.duels = a.duels[:20]
	for _, channel := range a.server.Channels() {
		if channel.ID == own.channel {
			a.channel = channel
		}
	}
	h := hog{member: &member{Member: own.players[0], table: a.table}, longFight: fmt.Sprint("match:", own.id)}
	h.Manager = true
	h.Import(fullRoster())
	h.Pick("Confirm")
	hogsID = server.MemberID(h.ID)
	return a, h
}

func fullRoster() string {
	rows := []string{"name,health"}
	for number := range 5000 {
		rows = append(rows, fmt.Sprintf("Goblin of the %d caves,%d", number, 1+number%20))
	}
	return strings.Join(rows, "\n")
}

// fire sends a command, without waiting for its answer.
func (h hog) fire(command string, options ...string) *standin.Interaction {
	interaction := h.command(call(command, options...))
	interaction.Send()
	return interaction
}

// pressNext waits for an answer, and presses a button of it or of the newest card, if there is one.
func (h hog) pressNext(ctx context.Context, after *standin.Interaction, label string) {
	reply, _ := after.Wait(ctx)
	for _, on := range []standin.Message{reply.Message, h.table.Card()} {
		if _, found := controlOn(on, label); found {
			_, _ = h.prepare(on, label).Do(ctx) // The run may end first.
			return
		}
	}
}

// abuses are each sent as fast as a member may.
func (h hog) abuses() map[string]func(ctx context.Context, turn int) {
	roster := h.table.server.Upload("roster.csv", []byte(fullRoster()))
	commas := h.table.server.Upload("commas.csv", []byte("name"+strings.Repeat(",", 8<<20-4)))
	return map[string]func(context.Context, int){
		"history": func(context.Context, int) { h.fire("/duel history", h.longFight) },
		"stats":   func(context.Context, int) { h.fire("/duel stats") },
		"recap":   func(context.Context, int) { h.fire("/duel status", h.longFight) },
		"review":  func(context.Context, int) { h.fire("/duel review", h.longFight) },
		"odds": func(_ context.Context, turn int) {
			h.fire("/duel odds", fmt.Sprint("first_health:", 40-turn%10), "second_health:40")
		},
		"list": func(context.Context, int) {
			h.fire("/duel skirmish", "npcs:"+strings.Repeat("Gobbler of the deepest and darkest caves,", 11))
		},
		"typing": func(context.Context, int) {
			typed := call("/duel skirmish", "npcs:"+strings.Repeat("gobln,", 10)+"gob")
			typed.Focused = "npcs"
			h.command(typed).Send()
		},
		"commas": func(context.Context, int) { h.fire("/npc import", "file:"+commas.ID) },
		"import": func(ctx context.Context, _ int) {
			h.pressNext(ctx, h.fire("/npc import", "file:"+roster.ID), "Confirm")
		},
		"tournament": func(ctx context.Context, _ int) {
			h.pressNext(ctx, h.fire("/tournament open", "name:Brawl", "npcs:Boss x32", "best_of:5"), "Start")
		},
		"forget": func(ctx context.Context, _ int) {
			h.pressNext(ctx, h.fire("/duel forget"), "Confirm")
		},
	}
}

// watch has the bystanders press in turn for a while, and returns the times to each answer and to each card.
func (a *arena) watch(span time.Duration) (answers, cards []time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
		d := a.duels[len(answers)%len(a.duels)]
		shown := func() string { return a.server.Messages(d.channel, "")[0].Content }
		before, began := shown(), time.Now()
		answers = append(answers, a.press(d))
		a.must(a.server.Await(a.Context(), func() bool { return shown() != before }))
		cards = append(cards, time.Since(began))
	}
	return answers, cards
}

// BenchmarkBystander compares the p99 of others' presses while one member does their worst with the same before.
func BenchmarkBystander(b *testing.B) {
	const span = 15 * time.Second
	for _, name := range strings.Fields("history stats recap review odds list typing commas import tournament forget all") {
		b.Run(name, func(b *testing.B) {
			a, h := newHogsArena(b)
			abuses := h.abuses()
			names := []string{name}
			if name == "all" {
				names = strings.Fields("tournament history odds stats recap list typing commas import review")
			}
			quietAnswers, quietCards := a.watch(span / 2)
			ctx, stop := context.WithTimeout(b.Context(), span)
			defer stop()
			stopped := make(chan struct{})
			go func() {
				defer close(stopped)
				for turn, pace := 0, time.Tick(time.Second/20); ctx.Err() == nil; turn++ {
					abuses[names[turn%len(names)]](ctx, turn)
					<-pace
				}
			}()
			answers, cards := a.watch(span)
			<-stopped
			b.ReportMetric(percentile(answers, 99)/percentile(quietAnswers, 99), "answer/quiet")
			b.ReportMetric(percentile(cards, 99)/percentile(quietCards, 99), "card/quiet")
			b.ReportMetric(percentile(answers, 99), "answer-ms")
			b.ReportMetric(percentile(cards, 100), "slowest-card-ms")
		})
	}
}

// BenchmarkDisk reports what the file grows by for each default duel of two, with moves and dice at random.
func BenchmarkDisk(b *testing.B) {
	const duels = 200
	random := rand.New(rand.NewPCG(1, 1))
	t := newSideTable(b, func(t *table) { t.env.dice = rules.RandomDice{Rand: rand.New(rand.NewPCG(1, 2))} })
	size := func() float64 {
		t.Stop()
		info, err := os.Stat(t.path)
		t.must(err)
		return float64(info.Size())
	}
	t.Start()
	empty := size()
	t.Start()
	for range duels {
		t.channel = t.server.PutChannel(standin.Channel{Guild: t.channel.Guild})
		ayla, brann := t.Duel()
		for strings.Contains(t.Card().Content, "Waiting for") {
			_, awaited, _ := strings.Cut(t.Card().Content, "Waiting for")
			for _, m := range []*member{ayla, brann} {
				if strings.Contains(awaited, m.ID) {
					on := t.Card()
					if _, isOnCard := controlOn(on, "Light"); !isOnCard {
						on = m.Panel().Message
					}
					m.send(m.prepare(on, []string{"Light", "Heavy", "Defend", "Counter"}[random.IntN(4)]))
					t.Settle()
				}
			}
		}
	}
	rounds, content := 0, 0
	for id := range duel.ID(duels) {
		for _, entry := range t.Entries(id + 1) {
			content += len(entry.Entry) + len(entry.Dice) + len(entry.Events) + len(entry.State)
			rounds += min(entry.OpensRound, 1)
		}
	}
	b.ReportMetric((size()-empty)/duels/1000, "KB/duel")
	b.ReportMetric(float64(content)/duels/1000, "log-KB/duel")
	b.ReportMetric(float64(rounds)/duels, "rounds/duel")
}

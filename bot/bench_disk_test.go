package bot

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules"
	"duelbot/rules/duel"
)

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

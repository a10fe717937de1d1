package npc

import (
	"runtime"
	"testing"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
)

// differentDuels returns a master's sight in so many ordinary duels, no two of which are the same game.
func differentDuels(t testing.TB, count int) []rules.Sight {
	var sights []rules.Sight
	for i := range count {
		state, err := setupOf(rules.Pressure, 2, func(setup *match.Setup) {
			first, second := &setup.Fighters[0].Sheet, &setup.Fighters[1].Sheet
			first.Health, second.Health = 3+i%4, 3+i/4%4
			first.Agility, second.Agility, first.Reflexes = 1+i/16%3, 1+i/48%3, i/144
		}).State()
		if err != nil {
			t.Fatal(err)
		}
		sights = append(sights, rules.SightOf(state, 0))
	}
	return sights
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkLiveDuels compares a master's step among 300 different duels with one among 40.
func BenchmarkLiveDuels(b *testing.B) {
	mind, before := NewMind(), liveHeap()
	meanStep := func(sights []rules.Sight, rounds int) float64 {
		start := time.Now()
		for range rounds {
			for _, sight := range sights {
				if _, err := mind.Choose(b.Context(), sight, Player{Style: Master}, rules.Unpredictable()); err != nil {
					b.Fatal(err)
				}
			}
		}
		return time.Since(start).Seconds() / float64(rounds*len(sights))
	}
	sights := differentDuels(b, 300)
	solving := meanStep(sights, 1)
	var few, many float64
	for b.Loop() {
		meanStep(sights[:40], 1)
		few += meanStep(sights[:40], 15)
		many += meanStep(sights, 2)
	}
	b.ReportMetric(many/few, "300/40")
	b.ReportMetric(solving*1000, "solve-ms")
	b.ReportMetric((liveHeap()-before)/(1<<20), "kept-MiB")
	runtime.KeepAlive(mind)
}

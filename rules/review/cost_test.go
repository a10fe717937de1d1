//go:build unix

package review_test

import (
	"syscall"
	"testing"
	"time"

	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/sim"
)

// BenchmarkDefaultDuel reviews duels between veterans, by turns with the odds of their setup. Each starts with nothing solved.
func BenchmarkDefaultDuel(b *testing.B) {
	for _, c := range []struct{ name, setup string }{{"pressure", defaults}, {"swords", defaultSwords}} {
		b.Run(c.name, func(b *testing.B) {
			mind := npc.NewMind()
			var records []match.Record
			for seed := range uint64(10) {
				records = append(records, newPlay(b, c.setup, seed).toTheEnd(mind, [2]npc.Style{npc.Veteran, npc.Veteran}))
			}
			var reviewing, figuring time.Duration
			for i := 0; b.Loop(); i++ {
				r := records[i%len(records)]
				reviewing += cpuTimeOf(b, func() { reviewFor(b, knowsAll, r) })
				figuring += cpuTimeOf(b, func() {
					_, err := sim.Question{Setup: r.Setup}.Odds(b.Context())
					want(b, "error", err, nil)
				})
			}
			b.ReportMetric(0, "ns/op") // It would be that of both together.
			b.ReportMetric(reviewing.Seconds()/float64(b.N), "cpu-s/review")
			b.ReportMetric(figuring.Seconds()/float64(b.N), "cpu-s/odds")
			b.ReportMetric(reviewing.Seconds()/figuring.Seconds(), "review/odds")
		})
	}
}

// cpuTimeOf counts every thread of the process, and so the garbage collector too.
func cpuTimeOf(b *testing.B, work func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		want(b, "error", syscall.Getrusage(syscall.RUSAGE_SELF, &usage), nil)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	work()
	return used() - before
}

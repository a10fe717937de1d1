package sheets

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"duelbot/bot/roster"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// longestWait returns the longest that another server's write waits while the work runs.
func (s *testServer) longestWait(work func()) (longest time.Duration) {
	ctx, stop := context.WithCancel(s.Context())
	var other sync.WaitGroup
	other.Go(func() {
		for ctx.Err() == nil {
			start := time.Now()
			if s.DB.Write(ctx, func(tx *store.Tx) error { return tx.MarkPresent("other") }) == nil {
				longest = max(longest, time.Since(start))
			}
			time.Sleep(time.Millisecond)
		}
	})
	work()
	stop()
	other.Wait()
	return longest
}

// BenchmarkLargestWrites reports how long each holds up the writer, and what share of its whole time that is.
func BenchmarkLargestWrites(b *testing.B) {
	run := func(name string, prepare func(*testServer) (work func())) {
		b.Run(name, func(b *testing.B) {
			var held, whole time.Duration
			for range b.N {
				s := newServer(b)
				work := prepare(s)
				start := time.Now()
				held += s.longestWait(work)
				whole += time.Since(start)
			}
			b.ReportMetric(float64(whole.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(held.Seconds()*1000/float64(b.N), "held-ms")
			b.ReportMetric(held.Seconds()/whole.Seconds(), "held/whole")
		})
	}
	run("import", func(s *testServer) func() {
		draft := s.preview("name", "Orc %d", roster.MaxNPCs)
		return func() {
			_, err := s.ConfirmImport(s.Context(), s.gm(), draft, sheet.InHealth)
			s.must(err)
		}
	})
	run("gear", func(s *testServer) func() {
		s.saveGlaive(3)
		s.importRows("name,weapon", "Orc %d,Glaive", roster.MaxNPCs)
		return func() { s.saveGlaive(4) }
	})
	run("rest", func(s *testServer) func() {
		s.woundParty(5000)
		return func() {
			_, err := s.Rest(s.Context(), s.gm(), RestRequest{})
			s.must(err)
		}
	})
}

// BenchmarkWorstLists reads and completes lists against a full roster. Compare each with the plain one.
func BenchmarkWorstLists(b *testing.B) {
	s := newServer(b)
	s.importRows("name", "The dread keeper of the ninth gate beyond the marshes no. %d", roster.MaxNPCs)
	strangers := func(stem string, count int) string {
		var all []string
		for i := range count {
			all = append(all, fmt.Sprint(stem, i))
		}
		return strings.Join(all, ",")
	}
	for _, c := range []struct{ name, list string }{
		{"plain", "Boss, Mook x2"},
		{"commas", strings.Repeat(",", 500)},
		{"stops", strings.Repeat(".,", 500)},
		{"stops and commas", strings.Repeat(".,,", 333)},
		{"stops and letters", strings.Repeat(".,s,", 250)},
		{"letters", strings.Repeat("s,", 500)},
		{"long strangers", strangers("The dread keeper of the tenth gate beside the marshes no. ", 15)},
		{"many strangers", strangers("Keeper of the tenth gate no", 32)},
		{"ligatures", strangers(strings.Repeat("ﷺ", 60), 15)},
	} {
		b.Run("read/"+c.name, func(b *testing.B) {
			for b.Loop() {
				s.must(s.DB.Read(b.Context(), func(tx *store.Tx) error {
					foes, err := FoesOf(tx, s.gm())
					_, _ = foes.Entered(c.list, 32, nil) // A refusal is as good as a reading here.
					return err
				}))
			}
		})
		b.Run("complete/"+c.name, func(b *testing.B) {
			for b.Loop() {
				_, err := s.SuggestList(b.Context(), s.gm(), c.list)
				s.must(err)
			}
		})
	}
}

package bot

import (
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"duelbot/bot/service/history"
	"duelbot/rules/server"
	"duelbot/store"
)

// copiesOf returns a table whose first duel has been copied up to a count. The
// table's server has a thousand of them, spread evenly among other servers'.
func copiesOf(b *testing.B, finished bool, count int) (*table, server.Actor) {
	return copiesAfter(b, count, func(ayla, brann *member) {
		if exchange(ayla, "Heavy", brann, "Defend"); finished {
			exchange(ayla, "Heavy", brann, "Defend")
		}
	})
}

// copiesAfter is copiesOf for a duel that is played as the caller says.
func copiesAfter(b *testing.B, count int, play func(ayla, brann *member)) (*table, server.Actor) {
	t := newSideTable(b)
	t.Start()
	ayla, brann := t.Duel("health:3")
	play(ayla, brann)
	db, err := sql.Open("sqlite3", t.path)
	t.must(err)
	for _, name := range []string{"duels", "seats", "participations", "shown_cards", "entries"} {
		var columns string
		t.must(db.QueryRow(`SELECT group_concat(name, ' ') FROM pragma_table_info(?)`, name).Scan(&columns))
		values, key := strings.Fields(columns), "duel"
		for i, column := range values {
			switch column {
			case "id", "duel":
				values[i], key = "n", column
			case "guild":
				values[i] = fmt.Sprintf("CASE n %% %d WHEN 0 THEN guild ELSE CAST(n %% 997 AS TEXT) END", max(count/1000, 1))
			}
		}
		_, err := db.Exec(fmt.Sprintf(`WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
			INSERT INTO %s SELECT %s FROM numbers, %[1]s WHERE %[3]s = 1`, name, strings.Join(values, ", "), key), count)
		t.must(err)
	}
	t.must(db.Close())
	return t, server.Actor{Person: server.Person{ID: server.MemberID(ayla.ID)}, Guild: server.GuildID(t.channel.Guild)}
}

// compare times two pieces of work by turns, and reports the ratio of their medians.
func compare(b *testing.B, name string, turns int, work [2]func() error) {
	var times [2][]time.Duration
	for range turns {
		for i := range work {
			began := time.Now()
			if err := work[i](); err != nil {
				b.Fatal(err)
			}
			times[i] = append(times[i], time.Since(began))
		}
	}
	b.ReportMetric(percentile(times[1], 50), name+"-ms")
	b.ReportMetric(percentile(times[1], 50)/percentile(times[0], 50), name+"-large/small")
}

// BenchmarkStoredDuels compares a server's history and stats among 100,000 stored duels with the same among 10,000.
func BenchmarkStoredDuels(b *testing.B) {
	var listing, stats [2]func() error
	for i, count := range [2]int{10_000, 100_000} {
		t, actor := copiesOf(b, true, count)
		listing[i] = func() error {
			_, err := t.bot.handlers.History.List(b.Context(), actor, history.Query{Player: actor.ID, Page: 3})
			return err
		}
		stats[i] = func() error {
			_, err := t.bot.handlers.History.Stats(b.Context(), actor, nil)
			return err
		}
	}
	compare(b, "history", 200, listing)
	compare(b, "stats", 200, stats)
}

// BenchmarkIdleSweep compares a sweep among 10,000 open duels, none of them due, with one among 100.
func BenchmarkIdleSweep(b *testing.B) {
	var sweeps [2]func() error
	for i, count := range [2]int{100, 10_000} {
		t, _ := copiesOf(b, false, count)
		sweeps[i] = func() error { return t.bot.sweeper.Sweep(b.Context(), store.Shard{Count: 1}) }
	}
	compare(b, "sweep", 5000, sweeps)
}

// BenchmarkVacuum reports for how long a VACUUM of 100,000 finished duels makes writes wait.
func BenchmarkVacuum(b *testing.B) {
	t, _ := copiesAfter(b, 100_000, func(ayla, brann *member) {
		// Six rounds, so that the log is not unusually short.
		for range 4 {
			exchange(ayla, "Defend", brann, "Defend")
		}
		exchange(ayla, "Heavy", brann, "Defend")
		exchange(ayla, "Heavy", brann, "Defend")
	})
	t.must(t.db.Checkpoint(b.Context()))
	for b.Loop() {
		t.must(t.db.Vacuum(b.Context(), nil))
	}
	info, err := os.Stat(t.path)
	t.must(err)
	b.ReportMetric(float64(info.Size())/1e6, "file-MB")
}

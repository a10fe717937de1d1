package servicetest

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/store"
)

// sameSnapshot leaves out the log, of which a snapshot that was handed on has other parts, in decoded form.
var sameSnapshot = cmp.Options{
	cmp.Exporter(func(reflect.Type) bool { return true }),
	cmpopts.EquateEmpty(),
	cmpopts.IgnoreFields(duel.Snapshot{}, "stepLog", "recent"),
	cmpopts.IgnoreFields(match.Match{}, "ruleSet"),
	cmpopts.SortSlices(func(a, b duel.Participation) bool { return fmt.Sprint(a) < fmt.Sprint(b) }),
}

// CheckSnapshot fails the test if what a commit has handed on of a duel differs from what is stored.
// After an eviction it has nothing to compare. That snapshots are handed on at all is tested by counting loads.
func CheckSnapshot(t testing.TB, db *store.DB, id duel.ID) {
	t.Helper()
	must(t, db.Read(t.Context(), func(tx *store.Tx) error {
		head, err := tx.DuelHead(id)
		must(t, err)
		kept, err := tx.Snapshot(head)
		must(t, err)
		stored, err := tx.LoadSnapshot(id)
		must(t, err)
		if diff := cmp.Diff(stored, kept, sameSnapshot); diff != "" {
			t.Fatalf("the snapshot of duel %d is not what is stored:\n%s", id, diff)
		}
		checkRecentLog(t, tx, id)
		return nil
	}))
}

// checkRecentLog compares what the next card would tell.
func checkRecentLog(t testing.TB, tx *store.Tx, id duel.ID) {
	t.Helper()
	d, err := ledger.Load(tx, id)
	must(t, err)
	eventsOf := func(log []duel.Entry, err error) map[int][]rules.Event {
		must(t, err)
		bySeq := map[int][]rules.Event{}
		for _, row := range log {
			events, err := duel.Archive{}.EventsOf(row)
			if must(t, err); len(events) > 0 {
				bySeq[row.Seq] = events
			}
		}
		return bySeq
	}
	newsAfter := max(d.Data().StepSeq-2, 0)
	archive, err := ledger.Archive(tx, d, newsAfter+1)
	news := cmp.Diff(eventsOf(tx.Entries(id, newsAfter+1)), eventsOf(archive.Log, err), sameSnapshot)
	earlier := cmp.Diff(eventsOf(tx.NotableEntries(id, 0, newsAfter, duel.RoundsKept)),
		eventsOf(ledger.NotableEntries(tx, d, newsAfter, duel.RoundsKept)), sameSnapshot)
	if news != "" || earlier != "" {
		t.Fatalf("the snapshot of duel %d tells other events than its log:\n%s%s", id, news, earlier)
	}
}

package bot

import (
	"database/sql"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"

	"duelbot/store"
)

// workOf returns all that the database does for one press, its card and its panels included.
// The table must be in simulated time, where the sweeper stays asleep.
func (t *table) workOf(m *member, move string) store.Work {
	t.Helper()
	press := m.prepare(t.Card(), move)
	synctest.Wait()
	before := t.db.Work()
	m.send(press).Want("your panel")
	synctest.Wait()
	after := t.db.Work()
	return store.Work{Statements: after.Statements - before.Statements, Loads: after.Loads - before.Loads}
}

func TestAPressTakesFewStatementsAndLoadsItsDuelAtMostOnce(t *testing.T) {
	inSimulatedTime(t, func(table *table) {
		table.Start()
		ayla, brann := table.Duel()
		want := func(what string, got store.Work, statements, loads int64) {
			table.Helper()
			if got != (store.Work{Statements: statements, Loads: loads}) {
				table.Errorf("%s takes %+v, not %d statements and %d loads", what, got, statements, loads)
			}
		}
		exchange(ayla, "Defend", brann, "Defend")
		for round := 2; round < 9; round++ {
			// The move, the card and the note that it is shown each take a BEGIN, the duel's head and a COMMIT.
			// They write the duel, the log and that note. The last press adds Ayla's panel, a seat and the nudge.
			want(fmt.Sprint("the first press of round ", round), table.workOf(ayla, "Defend"), 12, 0)
			want(fmt.Sprint("the last press of round ", round), table.workOf(brann, "Defend"), 17, 0)
		}
		table.Restart()
		want("a press after a restart", table.workOf(ayla, "Defend"), 18, 1)
	})
}

func TestASnapshotIsNotUsedOnceItsRowHasChanged(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	ayla.Press("Heavy")
	db, err := sql.Open("sqlite3", table.path)
	table.must(err)
	_, err = db.Exec(`UPDATE duels SET theme = 'guns'`)
	table.must(errors.Join(err, db.Close()))
	brann.Press("Defend")
	table.WantCard("Round 2", "![Heavy]")
}

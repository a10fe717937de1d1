package bot

import (
	"database/sql"
	"errors"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
)

func (t *table) threadRequests() (count int) {
	for _, request := range t.CardRequests() {
		if strings.HasSuffix(request.Route, "/threads") {
			count++
		}
	}
	return count
}

func TestADuelWhoseThreadIsSlowOrInDoubtIsFoughtInTheChannel(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault standin.Fault
		hangs bool
	}{
		"a long 429":    {standin.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Hour}, false},
		"a 5xx":         {standin.Fault{Status: http.StatusBadGateway, TookEffect: true}, false},
		"a lost answer": {standin.Fault{TookEffect: true}, false},
		"no answer":     {standin.Fault{TookEffect: true}, true},
	} {
		t.Run(name, func(t *testing.T) {
			setup := func(t *table) { t.env.editPatience = time.Second }
			inSimulatedTime(t, func(table *table) {
				table.Start()
				if c.hangs {
					c.fault.Hang = make(chan struct{})
				}
				table.FailOnce("POST", "/threads", c.fault)
				ayla, brann := table.Duel("thread:true")
				table.WantCard("Duel #1", "so it is fought here")
				table.Restart()
				exchange(ayla, "Heavy", brann, "Defend")
				table.WantCard("Heavy beats Defend:")
				if asked := table.threadRequests(); asked != 1 {
					table.Errorf("%d requests for a thread", asked)
				}
			}, setup)
		})
	}
}

func TestAThreadIsWaitedForThroughAShort429(t *testing.T) {
	table := newTable(t)
	table.FailOnce("POST", "/threads", standin.Fault{Status: http.StatusTooManyRequests, RetryAfter: 20 * time.Millisecond})
	table.Duel("thread:true")
	table.channel = table.server.Channels()[1]
	table.WantCard("your duel is here", "!fought here")
}

func TestALongLimitOnThreadsHoldsUpNoDuelOfATournament(t *testing.T) {
	table := newTable(t)
	table.FailOnce("POST", "/threads", standin.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
	j := startJoust(table, fourKnights[:2], "best_of:3", "until:first_blood")
	j.Tilt(1).FirstWins()
	j.Tilt(2).Card().Want("so it is fought here")
	if asked := table.threadRequests(); asked != 1 {
		t.Errorf("%d requests for a thread", asked)
	}
}

func TestAKillBeforeTheAnswerMakesNoSecondThread(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	table.FailOnce("POST", "/threads", standin.Fault{TookEffect: true, Hang: make(chan struct{})})
	ayla.send(ayla.command(call("/duel start", "thread:true")))
	table.Until("the thread is made", func() bool { return len(table.server.Channels()) == 2 })
	// The copy is the database as a kill would leave it now, before the bot has tidied anything.
	copied := filepath.Join(t.TempDir(), "killed.db")
	db, err := sql.Open("sqlite3", table.path)
	table.must(err)
	_, err = db.Exec("VACUUM INTO ?", copied)
	table.must(errors.Join(err, db.Close()))
	table.Kill()
	table.path = copied
	table.Start()
	if threads := len(table.server.Channels()) - 1; threads != 1 {
		t.Fatalf("%d threads", threads)
	}
	table.WantCard("Duel #1", "so it is fought here")
}

package bot

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"duelbot/bot/deliver/sweep"
	"duelbot/store"
)

func (t *table) wantVacuumOwed(want bool) {
	t.Helper()
	if owed, _, err := t.db.VacuumOwed(t.Context()); err != nil || owed != want {
		t.Fatalf("a VACUUM is owed: %t, want %t; %v", owed, want, err)
	}
}

func eraseASheet(m *member) {
	m.Run("/npc save", "name:Xanathos")
	m.Run("/npc delete", "name:Xanathos")
}

func TestAVacuumWaitsUntilTheBotIsIdle(t *testing.T) {
	table := newTable(t)
	zed := table.Member("Zed")
	zed.Run("/npc save", "name:Xanathos")
	table.Pass(time.Hour)
	confirm(zed, "/duel forget")
	table.Pass(sweep.VacuumWhenIdleFor - time.Second)
	table.Member("Ayla").Run("/duel help")
	table.Pass(sweep.VacuumWhenIdleFor - time.Second)
	table.wantVacuumOwed(true)
	if table.FilesHold("Xanathos") {
		t.Error("no checkpoint has emptied the write-ahead log")
	}
	table.Pass(time.Second)
	table.wantVacuumOwed(false)
	table.Pass(time.Hour)
	table.Stop()
	if count := strings.Count(table.Log(), "running VACUUM"); count != 1 {
		t.Errorf("%d VACUUMs have run", count)
	}
}

func TestABotThatIsNeverIdleVacuumsAWeekAfterTheFirstErasure(t *testing.T) {
	table := newTable(t)
	zed := table.Member("Zed")
	eraseASheet(zed)
	// The bot ends without a clean stop, and is down for most of the week.
	_, erasedAt, err := table.db.VacuumOwed(t.Context())
	table.must(err)
	killed := table.path + ".killed"
	table.must(store.Backup(t.Context(), table.path, killed))
	table.Stop()
	table.path = killed
	table.Pass(sweep.VacuumAtLatestAfter - time.Minute)
	table.Start()

	eraseASheet(zed)
	table.Pass(time.Minute - time.Second)
	if owed, since, err := table.db.VacuumOwed(t.Context()); err != nil || !owed || since != erasedAt {
		t.Fatalf("owed: %t, since %d, want %d; %v", owed, since, erasedAt, err)
	}
	table.Pass(time.Second)
	table.wantVacuumOwed(false)
}

func TestACleanStopVacuums(t *testing.T) {
	for name, erase := range map[string]func(*member){
		"a deleted sheet": eraseASheet,
		"a dropped weapon": func(m *member) {
			m.Run("/fighter save", "name:Quillon", "weapon:Sparetooth", "light:1")
			m.Run("/fighter save", "name:Quillon", "weapon:Heartseeker", "light:1")
			m.Run("/fighter drop", "weapon:Sparetooth")
		},
		"speech that is undone": func(m *member) {
			ayla, brann := m.table.Member("Ayla"), m.table.Member("Brann")
			m.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
			ayla.Describe("Thunderclap")
			exchange(ayla, "Defend", brann, "Defend")
			confirm(m, "/gm undo")
		},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			erase(table.Manager("Zed"))
			table.wantVacuumOwed(true)
			table.Restart()
			table.wantVacuumOwed(false)
		})
	}
}

// heldVacuum is a VACUUM that, once it has begun, keeps writes waiting until the test ends it.
type heldVacuum struct {
	began, mayEnd chan struct{}
	end           func()
}

func newHeldVacuum() heldVacuum {
	v := heldVacuum{began: make(chan struct{}), mayEnd: make(chan struct{})}
	v.end = sync.OnceFunc(func() { close(v.mayEnd) })
	return v
}

func (v heldVacuum) install(t *table) {
	t.env.vacuumBegan = func() {
		close(v.began)
		<-v.mayEnd
	}
}

// begin erases something, lets the bot be idle until the VACUUM begins, and lets the pause go by.
func (v heldVacuum) begin(m *member, pause time.Duration) {
	advance := func(span time.Duration) {
		defer m.table.lock()()
		m.table.now = m.table.now.Add(span)
	}
	eraseASheet(m)
	advance(sweep.VacuumWhenIdleFor)
	m.table.bot.sweeper.Wake()
	select {
	case <-v.began:
	case <-time.After(patience):
		m.table.Fatal("no VACUUM has begun")
	}
	advance(pause)
}

func TestAPressThatMeetsAVacuumIsDeferredAndClocksStandStill(t *testing.T) {
	vacuum := newHeldVacuum()
	table := newTable(t, vacuum.install, func(t *table) { t.env.deferAfter = 0 })
	defer vacuum.end()
	ayla, brann := table.Duel("clock:10m")
	exchange(ayla, "Defend", brann, "Defend")
	deadline := table.Now().Add(10 * time.Minute)
	const pause = 12 * time.Minute
	vacuum.begin(table.Member("Zed"), pause)

	logged := len(table.Entries(1))
	answers := len(table.privateTo(ayla.Member))
	press := ayla.prepare(table.Card(), "Heavy")
	press.Send()
	table.Until("the press is deferred", func() bool { return len(table.privateTo(ayla.Member)) > answers })
	if len(table.Entries(1)) != logged {
		t.Error("the move was saved during the VACUUM")
	}
	vacuum.end()
	ayla.send(press).Want("Heavy")
	table.Settle()
	table.wantVacuumOwed(false)
	table.WantCard(fmt.Sprintf("Time runs out <t:%d:R>", deadline.Add(pause).Unix()))
	brann.Press("Defend")
	table.WantCard("Heavy beats Defend")
}

func TestWhatCannotBeDeferredIsAnsweredDuringAVacuum(t *testing.T) {
	vacuum := newHeldVacuum()
	table := newTable(t, vacuum.install)
	defer vacuum.end()
	ayla, _ := table.Duel()
	ayla.Run("/npc save", "name:Lich")
	vacuum.begin(ayla, time.Minute)

	ayla.OpenForm(table.Card(), "Describe")
	if names := ayla.Suggestions("/npc delete", "name:Li"); len(names) != 1 {
		t.Errorf("the suggestions are %q", names)
	}
	if status, body := table.get(table.bot.Handler(), "/healthz"); status != http.StatusOK {
		t.Errorf("/healthz says %d: %s", status, body)
	}
}

func TestAVacuumThatFailsIsTriedAgainAfterAnHour(t *testing.T) {
	table := newTable(t)
	run := func(statement string) {
		other, err := sql.Open("sqlite3", table.path)
		table.must(err)
		_, err = other.Exec(statement)
		table.must(errors.Join(err, other.Close()))
	}
	eraseASheet(table.Member("Zed"))
	run(`CREATE TRIGGER fault BEFORE DELETE ON erasures BEGIN SELECT raise(FAIL, 'the disk is full'); END`)
	table.Pass(sweep.VacuumWhenIdleFor)
	table.Pass(time.Hour - time.Second)
	if count := strings.Count(table.Log(), "VACUUM failed"); count != 1 {
		t.Fatalf("%d VACUUMs have failed", count)
	}
	if status, body := table.get(table.bot.Handler(), "/healthz"); status != http.StatusOK {
		t.Errorf("/healthz says %d: %s", status, body)
	}
	run(`DROP TRIGGER fault`)
	table.Pass(time.Second)
	table.wantVacuumOwed(false)
}

func TestSystemdWaitsForAVacuumAtAStop(t *testing.T) {
	unit, err := os.ReadFile("../cmd/duelbot/deploy/duelbot.service")
	found := regexp.MustCompile(`(?m)^TimeoutStopSec=(\d+m)in$`).FindSubmatch(unit)
	if found == nil {
		t.Fatalf("the unit has no TimeoutStopSec in minutes; %v", err)
	}
	if timeout, _ := time.ParseDuration(string(found[1])); timeout <= drainTime+stopVacuumTime {
		t.Errorf("systemd kills the bot after %v", timeout)
	}
}

package bot

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/bot/deliver/sweep"
	"duelbot/bot/share"
	"duelbot/bot/standin"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
)

// withScantBudget gives each member a budget that one piece of work uses up, for longer than any test lasts.
func withScantBudget(t *table) {
	t.env.newBudget = func() *share.Budget {
		return share.NewBudget(share.Allowance{Burst: time.Microsecond, Share: 1e-12}, 2)
	}
}

func TestCostlyCommandsPastAMembersShareAreRefusedAndTheirMovesAreNot(t *testing.T) {
	table := newTable(t, withScantBudget)
	ayla, brann := table.Duel()
	ayla.refusedToRun(refusal.OverAllowance, "/duel history")
	exchange(ayla, "Heavy", brann, "Defend")
	table.WantCard("Heavy beats Defend:")
	table.channel = table.server.PutChannel(standin.Channel{Guild: table.server.AddGuild()})
	table.Member("Cato").Run("/duel stats").Want("Duel stats")
}

func TestOneMembersNPCFightsKeepNobodyElsesFromMoving(t *testing.T) {
	table := newTable(t)
	hog, ayla, home := table.Member("Hog"), table.Member("Ayla"), table.channel
	// His NPCs never finish thinking, so all of his fights stay due, and are older than Ayla's.
	const fights = 5 * duel.MaxStartedPerMember
	thinking := make(chan struct{})
	defer close(thinking)
	table.Stop()
	seeded := table.env.npcRand
	table.env.npcRand = func(id duel.ID, step int) *rand.Rand {
		if id <= fights {
			<-thinking
		}
		return seeded(id, step)
	}
	table.Start()
	for range 5 {
		table.channel = table.server.PutChannel(standin.Channel{Guild: table.server.AddGuild()})
		for range duel.MaxStartedPerMember {
			hog.send(hog.command(call("/duel start", "npc:Mook")))
		}
	}
	table.channel = home
	ayla.send(ayla.command(call("/duel start", "npc:Mook")))
	table.Until("Ayla's Mook has chosen", func() bool { return len(table.Entries(fights+1)) > 1 })
}

// Under Discord's limits, and in simulated time, so that only waiting counts.
func TestAFloodOfThreadsDelaysNoCardInAnotherServer(t *testing.T) {
	inSimulatedTime(t, func(table *table) {
		table.Start()
		table.server.LimitRates()
		ayla, _ := table.Duel()
		hog := table.Member("Hog")
		for range 6 {
			channel := table.server.PutChannel(standin.Channel{Guild: table.server.AddGuild()})
			for range duel.MaxStartedPerMember {
				start, err := table.server.Command(hog.Member, channel.ID, call("/duel start", "npc:Mook", "thread:true"))
				table.must(err)
				start.Send()
			}
		}
		time.Sleep(2 * time.Second)
		before := len(table.CardRequests())
		ayla.send(ayla.prepare(table.Card(), "Heavy"))
		synctest.Wait()
		table.WantCard("✅")
		if time.Sleep(time.Second); len(table.CardRequests()) < before+40 {
			table.Errorf("the flood has had %d requests in a second", len(table.CardRequests())-before)
		}
		for _, request := range table.CardRequests() {
			if request.status == http.StatusTooManyRequests {
				table.Fatalf("%s %s was over a limit", request.Method, request.Route)
			}
		}
	}, func(t *table) { t.env.unpaced = false })
}

func TestTimeInWhichNobodyCouldMoveCountsAgainstNobody(t *testing.T) {
	t.Parallel()
	for name, locks := range map[string]bool{"the process is paused": false, "the database is locked": true} {
		t.Run(name, func(t *testing.T) {
			setup := func(t *table) { t.env.longestGap = sweep.LongestGap }
			inSimulatedTime(t, func(table *table) {
				table.Start()
				ayla, brann := table.Duel("clock:30s")
				exchange(ayla, "Defend", brann, "Defend")
				if locks {
					release := table.holdWriter()
					for range 31 {
						table.mu.Lock()
						table.now = table.now.Add(time.Second)
						table.mu.Unlock()
						table.bot.sweeper.Wake()
						synctest.Wait() // The sweeper has now done all that it can with this second.
					}
					release()
					table.Settle()
				} else {
					table.Pass(31 * time.Second)
				}
				table.WantCard(fmt.Sprintf("Time runs out <t:%d:R>", table.Now().Add(30*time.Second).Unix()))
				for range 6 {
					table.Pass(sweep.HeartbeatEvery)
				}
				table.WantCard("The duel ran out of time")
			}, setup)
		})
	}
}

func TestACorruptPageIsToldToThePlayerAndTheOperator(t *testing.T) {
	table := newTable(t)
	ayla, _ := table.Duel()
	table.Stop()
	db, err := sql.Open("sqlite3", table.path)
	table.must(err)
	var offset int64
	table.must(db.QueryRow(`SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'entries'`).Scan(&offset))
	table.must(db.Close())
	file, err := os.OpenFile(table.path, os.O_WRONLY, 0)
	table.must(err)
	_, err = file.WriteAt([]byte("not a page"), offset)
	table.must(errors.Join(err, file.Close()))

	table.Start()
	ayla.Press("Heavy").Want("my database is damaged", "!safe")
	if status, body := table.get(table.bot.Handler(), "/healthz"); status != http.StatusServiceUnavailable || !strings.Contains(body, "damaged") {
		t.Errorf("/healthz says %d: %s", status, body)
	}
}

func TestAMemberHasOneImportAtATime(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	const roster = "name\nLich"
	confirm := gm.prepare(gm.Import(roster).Message, "Confirm")
	release := table.holdWriter()
	another := gm.command(call("/npc import", "file:"+table.server.Upload("npcs.csv", []byte(roster)).ID))
	confirm.Send()
	another.Send()
	// Whichever comes first waits for the writer.
	var refused standin.Reply
	table.Until("one is refused", func() (answered bool) {
		if refused, answered = confirm.Reply(); !answered {
			refused, answered = another.Reply()
		}
		return answered
	})
	release()
	answer{table, table.server.replyInEnglish(refused)}.WantRefusal(refusal.TooMuchAtOnce)
}

func TestADuelThatCannotBeTendedHoldsUpNoneOfItsStartersOthers(t *testing.T) {
	inSimulatedTime(t, func(table *table) {
		table.Start()
		ayla, _ := table.Duel()
		db, err := sql.Open("sqlite3", table.path)
		table.must(err)
		_, err = db.Exec(`UPDATE duels SET terms = 'no JSON', due_at = 1`)
		table.must(errors.Join(err, db.Close()))
		ayla.Run("/duel start", "npc:Mook")
		if len(table.Entries(2)) < 2 || !strings.Contains(table.Log(), "could not be advanced") {
			table.Errorf("the Mook has not chosen, or the failure is not logged:\n%s", table.Log())
		}
	})
}

// Package servicetest lets a test play through the use cases, on real SQLite, without Discord and without waiting.
// Its clock moves only when the test says so, and its dice show what the test has set.
package servicetest

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/service/guild"
	"duelbot/bot/service/history"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/play"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/tournament"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/store"
)

// Guild is the server of a table, and Tavern the channel in which its members are unless a test says otherwise.
const (
	Guild  server.GuildID   = "1"
	Tavern server.ChannelID = "tavern"
)

// Day is 24 hours.
const Day = 24 * time.Hour

// Shard is the only one.
var Shard = store.Shard{Count: 1}

// Table is the use cases on a database of their own.
type Table struct {
	*testing.T
	DB          *store.DB
	Play        *play.Service
	Tournaments *tournament.Service
	Sheets      *sheets.Service
	Guilds      *guild.Service
	History     *history.Service
	// Display stands for the publisher and Discord. A test of the publisher puts its own here.
	Display Display
	// SweeperIsStopped keeps the bot from moving, and clocks and tournaments from going on.
	SweeperIsStopped bool

	path string
	now  atomic.Int64
	dice rules.Script
	// discordTime is when the last interaction was made. Discord's ids hold that time.
	discordTime time.Duration
	newestDuel  duel.ID
}

// sharedMind solves each game once for all tests. A mind's choices never depend on what it remembers.
var sharedMind = npc.NewMind()

// New returns a table whose dice show 1 unless a test says otherwise, so that nobody reads or evades.
// When the test ends, it checks that each finished match replays from its record.
func New(t *testing.T) *Table {
	t.Helper()
	table := &Table{T: t}
	table.now.Store(int64(duel.InstantOf(time.Date(2027, 3, 1, 18, 0, 0, 0, time.UTC))))
	table.Display = &instantDisplay{table: table}
	table.openDatabase()
	table.wireServices()
	t.Cleanup(table.checkRecords)
	return table
}

func (t *Table) wireServices() {
	saved := func(changes duel.Changes) {
		t.newestDuel = max(t.newestDuel, changes.After.ID)
		CheckSnapshot(t, t.DB, changes.After.ID)
		if changes.CardIsBehind {
			t.Display.Wake(changes.After.ID)
		}
	}
	t.Play = &play.Service{
		DB: t.DB, Now: t.Now, Dice: &t.dice, Mind: sharedMind,
		Oddsmaker:      odds.New(t.DB, sharedMind, odds.Limits{Question: time.Hour, Tuning: time.Hour}, nil),
		NPCRand:        func(id duel.ID, step int) *rand.Rand { return rand.New(rand.NewPCG(uint64(id), uint64(step))) },
		Saved:          saved,
		AwaitCard:      func(ctx context.Context, id duel.ID) { t.Display.AwaitCard(ctx, id) },
		RetryCard:      func(id duel.ID) { t.Display.Retry(id) },
		AllowReopening: tournament.AllowReopening,
	}
	t.Tournaments = &tournament.Service{
		DB: t.DB, Now: t.Now, Play: t.Play,
		Lots:       func(id duel.TournamentID) *rand.Rand { return rand.New(rand.NewPCG(uint64(id), 0)) },
		Saved:      func(id duel.TournamentID) { t.Display.WakeBoard(id) },
		AwaitBoard: func(ctx context.Context, id duel.TournamentID) { t.Display.AwaitBoard(ctx, id) },
	}
	t.Guilds = &guild.Service{DB: t.DB, Now: t.Now, Dice: &t.dice, Saved: saved}
	t.Guilds.ForgetInTournaments = t.Tournaments.Forget
	t.Sheets = &sheets.Service{DB: t.DB, Now: t.Now, Appraiser: evenAppraiser{}}
	t.Play.Sheets = t.Sheets
	t.History = &history.Service{DB: t.DB, TellCounters: rulesets.TellCounters()}
}

// evenAppraiser says that all gear is as good as a sword. Working out the true score means solving a game.
type evenAppraiser struct{}

func (evenAppraiser) Appraise(context.Context, server.Member, pressure.Weapon, pressure.Skill) (float64, error) {
	return 0.5, nil
}

// Must ends the test if there is an error.
func (t *Table) Must(err error) {
	t.Helper()
	must(t, err)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Now returns the table's time.
func (t *Table) Now() duel.Instant { return duel.Instant(t.now.Load()) }

// Pass lets time go by.
func (t *Table) Pass(span time.Duration) {
	t.Helper()
	t.now.Add(span.Milliseconds())
	t.Settle()
}

// Dice sets the next rolls.
func (t *Table) Dice(faces ...rules.Die) { t.dice.Faces = faces }

// Settle has the cards shown, and does the sweeper's work until none is due. It follows every act of a member.
func (t *Table) Settle() {
	t.Helper()
	const mostSweeps = 10_000
	for range mostSweeps {
		if t.Display.Settle(); t.SweeperIsStopped || !t.sweep() {
			return
		}
	}
	t.Fatal("the sweeper's work does not end")
}

// sweep reports whether anything was due.
func (t *Table) sweep() bool {
	t.Helper()
	duels, err := t.Play.Due(t.Context(), Shard, t.Now())
	t.Must(err)
	for _, due := range duels {
		t.Must(t.Play.RunDue(t.Context(), due.ID, t.Now()))
	}
	tournaments, err := t.Tournaments.Due(t.Context(), Shard)
	t.Must(err)
	for _, due := range tournaments {
		t.Must(t.Tournaments.RunDue(t.Context(), due.ID))
	}
	return len(duels)+len(tournaments) > 0
}

// Load returns a duel as it is stored.
func (t *Table) Load(id duel.ID) ledger.Loaded {
	t.Helper()
	d, err := ledger.Read(t.Context(), t.DB, func(tx *store.Tx) (ledger.Loaded, error) { return ledger.Load(tx, id) })
	t.Must(err)
	return d
}

// Newest returns the duel that was opened last.
func (t *Table) Newest() ledger.Loaded {
	t.Helper()
	return t.Load(t.newestDuel)
}

// Card returns what the buttons on the newest duel's card say now, for a member who presses one later.
func (t *Table) Card() duel.Press {
	t.Helper()
	return t.Newest().PressNow()
}

// Configure amends the house rules.
func (t *Table) Configure(change server.Amendment) {
	t.Helper()
	_, err := t.Guilds.Configure(t.Context(), t.Manager("Admin").Interact(), change)
	t.Must(err)
}

// ImportTheme adds a theme to the server's own, or replaces the one of its name.
func (t *Table) ImportTheme(file string) {
	t.Helper()
	_, err := t.Guilds.ImportTheme(t.Context(), t.Manager("Admin").Interact(), []byte(file))
	t.Must(err)
}

package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"math"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/service/odds"
	"duelbot/bot/share"
	"duelbot/bot/standin"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/server"
	"duelbot/store"
)

// patience is how long a test waits for a condition before it fails. No passing test takes that long.
const patience = time.Minute

// table is the real bot, with real SQLite and real discordgo, on a stand-in with one server and one channel.
type table struct {
	testing.TB
	server  *tableServer
	channel standin.Channel
	path    string
	env     environment
	remote  standin.Config
	level   slog.Level
	// language is English, unless the test runs in inOtherLanguages.
	language lang.Code

	bot  *Bot
	db   *store.DB
	stop func() error

	mu       sync.Mutex
	now      time.Time
	dice     rules.Script
	log      bytes.Buffer
	requests []seenRequest
	transcript
}

type seenRequest struct {
	standin.Request
	status int
	at     time.Time
}

// newTable starts a bot whose dice show 1 unless a test says otherwise, so that nobody reads or evades.
func newTable(t testing.TB, setups ...func(*table)) *table {
	t.Helper()
	table := newIdleTable(t, setups...)
	table.Start()
	return table
}

func newIdleTable(t testing.TB, setups ...func(*table)) *table {
	t.Helper()
	if test, is := t.(*testing.T); is {
		test.Parallel()
	}
	return newSideTable(t, setups...)
}

// newSideTable is a table that is not started, for a test that has another or cannot be parallel.
func newSideTable(t testing.TB, setups ...func(*table)) *table {
	t.Helper()
	tb := &table{TB: t, path: filepath.Join(t.TempDir(), "test.db"), now: time.Date(2027, 3, 1, 18, 0, 0, 0, time.UTC), level: slog.LevelDebug}
	tb.shown = map[string]standin.Message{}
	tb.env = environment{
		now: tb.Now, dice: tb, unpaced: true, withinLimit: func(server.MemberID) bool { return true },
		firstRetry: 2 * time.Millisecond, editPatience: patience, deferAfter: patience, handlerTimeout: patience,
		mind: sharedMind, appraiser: evenAppraiser{}, paint: paintNothing,
		// Time that a test lets pass is no pause of the bot's.
		longestGap: math.MaxInt64,
		newBudget:  func() *share.Budget { return share.NewBudget(share.Allowance{Burst: time.Hour, Share: 1}, 2) },
		oddsLimits: odds.Limits{Question: patience, Tuning: patience},
		npcRand:    func(id duel.ID, step int) *rand.Rand { return rand.New(rand.NewPCG(uint64(id), uint64(step))) },
		lots:       func(id duel.TournamentID) *rand.Rand { return rand.New(rand.NewPCG(uint64(id), 0)) },
		timing:     discord.Timing{Open: patience, Ready: patience, FirstPause: time.Millisecond, LongestPause: 50 * time.Millisecond, Stable: time.Hour},
	}
	// The stand-in's clock stands still, so that a slow machine cannot make a callback late.
	tb.remote = standin.Config{Observe: tb.observe, Now: func() time.Time { return time.Time{} }}
	inPseudo := playsInPseudo(t)
	if inPseudo {
		tb.env.language = lang.Pseudo()
	}
	for _, setup := range setups {
		setup(tb)
	}
	started, err := standin.Start(tb.remote)
	tb.must(err)
	tb.server = &tableServer{Server: started, inPseudo: inPseudo, suggested: map[string]string{}}
	tb.channel = tb.server.PutChannel(standin.Channel{Guild: tb.server.AddGuild(), Name: "tavern"})
	tb.language = languageOf(t)
	tb.SpeakInDiscord(tb.language)
	t.Cleanup(func() {
		tb.Stop()
		_ = tb.server.Close()
		for _, violation := range tb.server.Violations() {
			t.Error("Discord would refuse:", violation)
		}
		if inPseudo {
			for _, problem := range tb.pseudoProblems() {
				t.Error(problem)
			}
		}
		for _, secret := range []string{standin.Token, "interaction-token", "panic"} {
			if strings.Contains(tb.Log(), secret) {
				t.Errorf("the log holds %q:\n%s", secret, tb.Log())
			}
		}
	})
	return tb
}

func (t *table) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t *table) lock() (unlock func()) {
	t.mu.Lock()
	return t.mu.Unlock
}

func (t *table) Now() time.Time {
	defer t.lock()()
	return t.now
}

func (t *table) Roll() rules.Die {
	defer t.lock()()
	return t.dice.Roll()
}

// Dice sets the next rolls.
func (t *table) Dice(faces ...rules.Die) {
	defer t.lock()()
	t.dice.Faces = faces
}

func (t *table) Write(line []byte) (int, error) {
	defer t.lock()()
	return t.log.Write(line)
}

// Log returns what the bot has logged, without the times.
func (t *table) Log() string {
	defer t.lock()()
	return t.log.String()
}

func (t *table) observe(request standin.Request, status int) {
	if err := checkSchema(request); err != nil {
		t.Errorf("%s %s breaks Discord's schema: %v\n%s", request.Method, request.Route, err, request.Body)
	}
	defer t.lock()()
	t.requests = append(t.requests, seenRequest{request, status, time.Now()})
}

// CardRequests returns the requests so far to a channel's routes.
func (t *table) CardRequests() []seenRequest {
	defer t.lock()()
	return slices.DeleteFunc(slices.Clone(t.requests), func(r seenRequest) bool { return r.Channel == "" })
}

// privateRequests returns the requests so far that have answered a member, or changed such an answer.
func (t *table) privateRequests() []seenRequest {
	defer t.lock()()
	return slices.DeleteFunc(slices.Clone(t.requests), func(r seenRequest) bool { return r.Member == "" })
}

// inBothModes runs a test once for each value of the house rule cards.
func inBothModes(t *testing.T, name string, test func(*testing.T, server.Cards)) {
	t.Helper()
	inModes(t, []server.Cards{server.LiveCard, server.CardEveryStep}, name, test)
}

func inModes(t *testing.T, modes []server.Cards, name string, test func(*testing.T, server.Cards)) {
	t.Helper()
	for _, cards := range modes {
		t.Run(name+"/"+string(cards), func(t *testing.T) { test(t, cards) })
	}
}

// UseCards sets the house rule cards, without a line in the transcript.
func (t *table) UseCards(cards server.Cards) {
	t.Helper()
	admin := t.Manager("Admin")
	admin.send(admin.command(call("/duel config", "cards:"+string(cards))))
}

// Chat has a member write in the channel, below the card.
func (t *table) Chat(m *member, text string) {
	t.Helper()
	t.must(t.server.Chat(m.Member, t.channel.ID, text))
	t.note("▶ %s writes: %s", m.Name, text)
}

// Launch runs a bot, and returns where its Run will report.
func (t *table) Launch() <-chan error {
	t.Helper()
	t.provideDatabase()
	var err error
	t.db, err = store.Open(t.Context(), store.Config{Path: t.path, Serve: true})
	t.must(err)
	log := slog.New(slog.NewTextHandler(t, &slog.HandlerOptions{Level: t.level, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}))
	b := newBot(Config{Token: standin.Token, APIURL: t.server.URL(), DB: t.db, Log: log}, t.env)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() {
		ended <- b.Run(ctx)
		close(ended)
	}()
	t.bot, t.stop = b, func() error {
		cancel()
		return errors.Join(<-ended, t.db.Close())
	}
	return ended
}

func (t *table) Start() {
	t.Helper()
	t.Launch()
	t.Settle()
}

func (t *table) Stop() {
	t.Helper()
	if stop := t.stop; stop != nil {
		t.stop = nil
		t.must(stop())
		t.Until("the gateway is left", func() bool { return t.server.Connected() == 0 })
	}
}

// Kill stops the bot without letting it send what it has not yet.
func (t *table) Kill() {
	t.Helper()
	t.bot.publisher.Drain(0)
	t.Stop()
}

func (t *table) Restart() {
	t.Helper()
	t.Stop()
	t.Start()
}

// Until waits for a condition.
func (t *table) Until(what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); {
		waited := time.Since(began)
		if waited > patience {
			t.Fatalf("waited in vain until %s; the log:\n%s", what, t.Log())
		}
		// The longer a wait lasts, the less often it looks.
		time.Sleep(min(500*time.Microsecond+waited/4, 20*time.Millisecond))
	}
}

// Settle waits until the bot has nothing left to do.
func (t *table) Settle() {
	t.Helper()
	t.Until("the bot is idle", t.idle)
}

func (t *table) idle() bool {
	// Asking the sweeper takes queries, so the others are asked first.
	if !t.allIsSent() {
		return false
	}
	if !t.bot.sweeper.Idle(context.Background()) {
		t.bot.sweeper.Wake() // The table's clock may have moved on.
		return false
	}
	// The sweeper's last work may have woken them.
	return t.allIsSent()
}

func (t *table) allIsSent() bool {
	// An answer sets off its card, and a card that moves its duel sets off the panels.
	if !t.bot.panels.Idle() {
		return false
	}
	select {
	case <-t.bot.publisher.WhenIdle():
		return t.bot.panels.Idle()
	default:
		return false
	}
}

// Pass lets time go by, with the bot running or not.
func (t *table) Pass(span time.Duration) {
	t.Helper()
	t.mu.Lock()
	t.now = t.now.Add(span)
	t.mu.Unlock()
	if t.note("— %v later —", span); t.stop != nil {
		t.Settle()
		t.noteCards()
	}
}

// Cards returns the bot's public messages in the table's channel.
func (t *table) Cards() []standin.Message {
	return slices.DeleteFunc(t.server.Messages(t.channel.ID, ""), func(m standin.Message) bool { return m.By != "" })
}

// privateTo returns the ephemeral messages that a member has in view in the table's channel.
func (t *table) privateTo(m standin.Member) []standin.Message {
	return slices.DeleteFunc(t.server.Messages(t.channel.ID, m.ID), func(m standin.Message) bool { return m.For == "" })
}

// Card returns the newest.
func (t *table) Card() standin.Message {
	t.Helper()
	cards := slices.DeleteFunc(t.Cards(), hasWords)
	if len(cards) == 0 {
		t.Fatal("there is no card")
	}
	return cards[len(cards)-1]
}

// WantCard checks that the newest card holds each text.
func (t *table) WantCard(texts ...string) {
	t.Helper()
	answer{t, standin.Reply{Message: t.Card()}}.Want(texts...)
}

// groupKeys finds what makes no difference to two fighters, and so may be left out of their record.
var groupKeys = regexp.MustCompile(`,"melee":"flank"|,"faces":\d`)

// Records returns the finished matches, having checked that each survives export and replays to its stored end.
func (t *table) Records() (records []match.Record) {
	t.Helper()
	t.must(Export(t.Context(), t.db, 0, func(record match.Record) error {
		records = append(records, record)
		return nil
	}))
	for _, record := range records {
		file, err := json.Marshal(record)
		t.must(err)
		parsed, err := match.ParseRecord(file)
		t.must(err)
		turns, err := parsed.Replay()
		t.must(err)
		replayed, err := turns[len(turns)-1].After.Encode()
		t.must(err)
		log := t.Entries(duel.ID(record.Number))
		stored := log[len(log)-1].State
		if len(record.Cast()) == 2 {
			stored, replayed = groupKeys.ReplaceAll(stored, nil), groupKeys.ReplaceAll(replayed, nil)
		}
		if !bytes.Equal(replayed, stored) {
			t.Errorf("match %d replays to\n%s\nbut is stored as\n%s", record.Number, replayed, stored)
		}
	}
	return records
}

// Entries returns a duel's log.
func (t *table) Entries(id duel.ID) (log []duel.Entry) {
	t.Helper()
	t.must(t.db.Read(t.Context(), func(tx *store.Tx) (err error) {
		log, err = tx.Entries(id, 0)
		return err
	}))
	return log
}

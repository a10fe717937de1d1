package bot

import (
	"database/sql"
	"errors"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/standin"
)

// floor is the least that any bot could do for a duel of two: a bare discordgo handler
// that makes the same one-row commits, as durably, and the same requests, with fixed text.
//
// A press commits, is answered, deletes the member's last panel, edits the card and
// commits. The second of a step also edits the other member's panel.
type floor struct {
	b       *testing.B
	db      *sql.DB
	session *discordgo.Session
	// work counts the cards being sent.
	work sync.WaitGroup
	// turn queues the writers fairly, and presses counts each channel's under it.
	turn    sync.Mutex
	presses map[string]int
	// panels holds the address of each member's last answer, and lastPanel that of each channel's.
	panels, lastPanel sync.Map
}

type toStandIn struct {
	host string
	next http.RoundTripper
}

func (t toStandIn) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host = "http", t.host
	return t.next.RoundTrip(r)
}

func startFloor(b *testing.B, server *standin.Server) *floor {
	f := &floor{b: b, presses: map[string]int{}}
	var err error
	f.db, err = sql.Open("sqlite3", "file:"+filepath.Join(b.TempDir(), "floor.db")+"?_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_stmt_cache_size=8")
	f.check(err)
	f.db.SetMaxOpenConns(1)
	_, err = f.db.Exec(`CREATE TABLE presses (id INTEGER PRIMARY KEY, what TEXT)`)
	f.check(err)
	f.session, err = discordgo.New("Bot " + standin.Token)
	f.check(err)
	pool := &http.Transport{MaxIdleConnsPerHost: 128}
	f.session.Client.Transport, f.session.StateEnabled, f.session.ShouldReconnectOnError = toStandIn{server.URL().Host, pool}, false, false
	f.session.AddHandler(f.handle)
	f.check(f.session.Open())
	b.Cleanup(func() {
		f.check(errors.Join(f.session.Close(), f.db.Close()))
		pool.CloseIdleConnections()
	})
	return f
}

func (f *floor) check(err error) {
	if err != nil {
		f.b.Error(err)
	}
}

// commit writes one row, and returns how many presses the channel has had.
func (f *floor) commit(channel string, press int) int {
	f.turn.Lock()
	defer f.turn.Unlock()
	_, err := f.db.Exec(`INSERT INTO presses (what) VALUES (?)`, channel)
	f.check(err)
	f.presses[channel] += press
	return f.presses[channel]
}

const fixedText = "fixed text"

// floorButton is the least on which a press can be made.
var floorButton = []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{discordgo.Button{Label: "Press", CustomID: "press"}}}}

func (f *floor) post(channel string) {
	_, err := f.session.ChannelMessageSendComplex(channel, &discordgo.MessageSend{Content: fixedText, Components: floorButton})
	f.check(err)
}

// request has a bucket of its own, since discordgo would make all requests with a token one at a time.
func (f *floor) request(method, url string, body []byte) {
	_, err := f.session.RequestWithLockedBucket(method, url, "application/json", body, discordgo.NewRatelimiter().LockBucket(""), 0)
	f.check(err)
}

func (f *floor) handle(s *discordgo.Session, i *discordgo.InteractionCreate) {
	second := f.commit(i.ChannelID, 1)%2 == 0
	f.work.Add(1)
	defer f.work.Done()
	f.check(s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Content: fixedText, Flags: discordgo.MessageFlagsEphemeral},
	}))
	panel := discordgo.EndpointWebhookMessage(i.AppID, i.Token, "@original")
	if old, exists := f.panels.Swap(i.Member.User.ID, panel); exists {
		f.request(http.MethodDelete, old.(string), nil)
	}
	if others, _ := f.lastPanel.Swap(i.ChannelID, panel); second {
		f.request(http.MethodPatch, others.(string), []byte(`{"content":"`+fixedText+`"}`))
	}
	_, err := s.ChannelMessageEdit(i.ChannelID, i.Message.ID, strings.ToUpper(fixedText))
	f.check(err)
	f.commit(i.ChannelID, 0)
}

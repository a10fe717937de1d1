// Package deliver sends whatever the database has that Discord has not yet been
// shown. It runs after the commit, so a card can be late but a move is never lost.
// It alone writes the record of what has been shown.
package deliver

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"duelbot/bot/discord"
	"duelbot/bot/metrics"
	"duelbot/bot/panics"
	"duelbot/bot/render"
	"duelbot/bot/service/ledger"
	"duelbot/bot/share"
	"duelbot/bot/stack"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// longestRetry keeps a card within ten seconds of Discord's recovery.
const longestRetry = 8 * time.Second

// Channels is all that the publisher needs of Discord. Post and StartThread return the id of what they made.
type Channels interface {
	Post(ctx context.Context, to discord.Destination, message discord.Message) (string, error)
	// Edit and Delete give up if wanted ends while they are still waiting for their turn.
	Edit(ctx, wanted context.Context, to discord.Destination, id string, message discord.Message) error
	Delete(ctx, wanted context.Context, to discord.Destination, id string) error
	EditDelay(channel server.ChannelID) time.Duration
	StartThread(ctx context.Context, to discord.Destination, name string, limit time.Duration) (string, error)
}

// Config is what a publisher works with.
type Config struct {
	DB       *store.DB
	Now      func() duel.Instant
	Channels Channels
	Log      *slog.Logger
	Metrics  *metrics.Metrics
	Language func() lang.Language
	// Paint draws the pictures. The default is render.Paint.
	Paint render.Painter
	// FirstRetry is the pause after a card has failed once.
	FirstRetry time.Duration
	// EditPatience is how long news waits for its turn to be edited in, before it is posted instead.
	// It is also how long a duel waits for its thread, and an answer to tell whether a card or a board is up.
	EditPatience time.Duration
	// Budget pays for the pictures.
	Budget *share.Budget
	// Moved is told of each duel that has moved into its thread, with the rev that this has made.
	Moved func(id duel.ID, rev int)
}

// subject is what has messages to send: either a duel or a tournament.
type subject struct {
	duel       duel.ID
	tournament duel.TournamentID
}

// Publisher gives each subject a goroutine for as long as it has something to send, so a stuck channel delays no other.
type Publisher struct {
	config Config
	ctx    context.Context
	stop   context.CancelFunc
	lines  lineCounter

	mu sync.Mutex
	// active holds the subjects being sent, each with a way to say that what it is sending is out of date.
	active map[subject]context.CancelFunc
	// awaited holds a channel for each subject whose outcome an answer waits for.
	awaited map[subject]chan struct{}
	// idle is closed whenever active becomes empty.
	idle chan struct{}
	// holds has the duels in which a press is being answered.
	holds map[duel.ID]*hold
}

// New returns a publisher that has nothing to send yet.
func New(config Config) *Publisher {
	if config.Paint == nil {
		config.Paint = render.Paint
	}
	p := &Publisher{config: config, active: map[subject]context.CancelFunc{}, idle: make(chan struct{})}
	p.lines = newLineCounter()
	p.holds = map[duel.ID]*hold{}
	p.awaited = map[subject]chan struct{}{}
	p.ctx, p.stop = context.WithCancel(context.Background())
	close(p.idle)
	return p
}

// CatchUp sends what an earlier run left unsent.
func (p *Publisher) CatchUp(ctx context.Context) error {
	ids, err := ledger.Read(context.WithoutCancel(ctx), p.config.DB, (*store.Tx).UnshownDuels)
	for _, id := range ids {
		p.Wake(id)
	}
	if err != nil {
		return err
	}
	boards, err := ledger.Read(context.WithoutCancel(ctx), p.config.DB, (*store.Tx).UnshownTournaments)
	for _, id := range boards {
		p.WakeBoard(id)
	}
	return err
}

// Wake says that a duel's card is behind.
func (p *Publisher) Wake(id duel.ID) { p.wake(subject{duel: id}) }

// WakeBoard says that a tournament's board is behind.
func (p *Publisher) WakeBoard(id duel.TournamentID) { p.wake(subject{tournament: id}) }

func (p *Publisher) wake(id subject) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if outdate, running := p.active[id]; running {
		outdate()
		return
	}
	if len(p.active) == 0 {
		p.idle = make(chan struct{})
	}
	p.config.Metrics.CardsWaiting.Inc()
	go p.work(p.newPass(id), id)
}

// newPass returns the context of a pass, which is one attempt to send all that a subject has.
// It ends when the subject is next woken, since what it sends is then out of date. The caller holds the lock.
func (p *Publisher) newPass(id subject) context.Context {
	pass, outdate := context.WithCancel(p.ctx)
	p.active[id] = outdate
	return pass
}

// nextPass returns a subject's next pass, or nil if it has not been woken since the last began.
func (p *Publisher) nextPass(last context.Context, id subject) context.Context {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last.Err() != nil && p.ctx.Err() == nil {
		return p.newPass(id)
	}
	release := p.active[id]
	release()
	delete(p.active, id)
	p.config.Metrics.CardsWaiting.Dec()
	if len(p.active) == 0 {
		close(p.idle)
	}
	return nil
}

func (p *Publisher) work(pass context.Context, id subject) {
	for pass != nil {
		p.sendUntilTaken(pass, id)
		pass = p.nextPass(pass, id)
	}
}

// sendUntilTaken tries until the subject has nothing left to send, or an edit is out of date, or the publisher stops.
func (p *Publisher) sendUntilTaken(pass context.Context, id subject) {
	try := func() (struct{}, error) {
		err := panics.Catch(func() error {
			if id.tournament != 0 {
				return p.sendBoard(pass, id.tournament)
			}
			p.awaitAnswer(id.duel)
			stack.Grow()
			return p.send(pass, id.duel)
		})
		if errors.Is(err, context.Canceled) {
			return struct{}{}, backoff.Permanent(err)
		}
		return struct{}{}, err
	}
	warn := func(err error, pause time.Duration) {
		p.config.Log.Warn("card not sent yet", "duel", id.duel, "tournament", id.tournament, "cause", err, "retry_in", pause)
	}
	// After a 429 the route itself rests for as long as Discord asked. The only error left is a cancellation.
	pauses := discord.Doubling(p.config.FirstRetry, longestRetry)
	_, _ = backoff.Retry(p.ctx, try, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0), backoff.WithNotify(warn))
}

// WhenIdle returns a channel that is closed once nothing is being sent.
func (p *Publisher) WhenIdle() <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.idle
}

// Drain sends for a while longer, and then stops for good.
func (p *Publisher) Drain(patience time.Duration) {
	select {
	case <-p.WhenIdle():
	case <-time.After(patience):
	}
	p.stop()
	<-p.WhenIdle()
}

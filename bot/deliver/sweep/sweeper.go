// Package sweep does the work that no member sets off: it has NPCs move, clocks run
// and tournaments go on, and has old data deleted. On a shard that is not connected, time stands still.
package sweep

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/panics"
	"duelbot/bot/service/guild"
	"duelbot/bot/service/play"
	"duelbot/bot/service/share"
	"duelbot/bot/service/tournament"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

const (
	sweepEvery = time.Second
	// PulseEvery is by how much a crash can overstate the downtime, always in the players' favour.
	PulseEvery = 5 * time.Second
	// LongestGap is the most between two pulses of a bot that is well.
	LongestGap = PulseEvery + sweepEvery + duel.NegligibleDelay
	tidyEvery  = 5 * time.Minute
	// tenders is how many duels are tended at once. Each lane gets one of them at most.
	tenders = 16
)

// Config is what a sweeper works with.
type Config struct {
	Play        *play.Service
	Guilds      *guild.Service
	Tournaments *tournament.Service
	Now         func() time.Time
	Log         *slog.Logger
	// LongestGap between two pulses is taken for a pause of the process, or a database that could not be written.
	LongestGap time.Duration
	// Allowance is the time that one starter's NPCs get. Past it they move more slowly.
	Allowance share.Allowance
	// Postponed is told of each duel whose deadline an outage has moved.
	Postponed func(duel.ID)
}

// Sweeper has due duels tended, on the shards that are connected.
type Sweeper struct {
	config Config
	meter  *share.Meter
	nudge  chan struct{}
	work   sync.WaitGroup
	// pulseFailed is set while the last routine write to the database has failed.
	pulseFailed atomic.Bool

	mu     sync.Mutex
	shards []shardState
	busy   map[lane]bool
	// begun counts the pieces of work so far.
	begun int
}

// lane is work that is tended one piece at a time: a starter's duels, a tournament, or the tidying.
type lane struct {
	starter    server.MemberID
	tournament duel.TournamentID
	tidies     bool
}

type shardState struct {
	connected bool
	// resumed is set once the deadlines have been moved by the downtime. Until then nothing is due.
	resumed        bool
	pulsed, tidied time.Time
}

func (s shardState) needsPulse(now time.Time) bool { return now.Sub(s.pulsed).Abs() >= PulseEvery }

func (s shardState) needsTidying(now time.Time) bool { return now.Sub(s.tidied) >= tidyEvery }

// New returns a sweeper that has not started.
func New(config Config) *Sweeper {
	return &Sweeper{
		config: config, meter: share.NewMeter(config.Allowance, time.Now),
		nudge: make(chan struct{}, 1), busy: map[lane]bool{},
	}
}

// Start begins sweeping. Stop waits for what is under way.
func (s *Sweeper) Start(shards int) (stop func()) {
	s.mu.Lock()
	s.shards = make([]shardState, shards)
	s.mu.Unlock()
	ctx, cancel := context.WithCancel(context.Background())
	s.work.Go(func() { s.run(ctx, shards) })
	return func() {
		cancel()
		s.work.Wait()
	}
}

func (s *Sweeper) run(ctx context.Context, shards int) {
	tick := time.Tick(sweepEvery)
	for ctx.Err() == nil {
		for index := range shards {
			err := s.Sweep(ctx, store.Shard{Index: index, Count: shards})
			s.report(ctx, "sweep failed", err)
		}
		select {
		case <-tick:
		case <-s.nudge:
		case <-ctx.Done():
		}
	}
}

// Wake says that something is due, so that it need not wait for the next sweep.
func (s *Sweeper) Wake() {
	select {
	case s.nudge <- struct{}{}:
	default:
	}
}

// Connected notes that a shard has come up, or gone down.
func (s *Sweeper) Connected(index int, up bool) {
	s.update(index, func(state *shardState) { state.connected, state.resumed = up, false })
	s.Wake()
}

// Sweep looks once at what is due on a shard.
func (s *Sweeper) Sweep(ctx context.Context, shard store.Shard) error {
	// Deadlines go by the wall clock. Round takes off the monotonic one, which stands still while the host sleeps.
	state, now := s.states()[shard.Index], s.config.Now().Round(0)
	if !state.connected {
		return nil
	}
	if !state.resumed || state.needsPulse(now) {
		err := s.pulse(ctx, shard, state.resumed)
		s.pulseFailed.Store(err != nil)
		if err != nil {
			return err
		}
		s.update(shard.Index, func(state *shardState) { state.pulsed = now })
	}
	if state.needsTidying(now) {
		s.tend(ctx, lane{tidies: true}, func() error {
			s.report(ctx, "tidying failed", s.config.Guilds.Tidy(ctx, shard))
			s.update(shard.Index, func(state *shardState) { state.tidied = now })
			return nil
		})
	}
	return s.tendDue(ctx, shard, duel.InstantOf(now))
}

func (s *Sweeper) tendDue(ctx context.Context, shard store.Shard, now duel.Instant) error {
	tournaments, err := s.config.Tournaments.Due(ctx, shard)
	if err != nil {
		return err
	}
	for _, id := range tournaments {
		s.tend(ctx, lane{tournament: id}, func() error { return s.config.Tournaments.Tend(ctx, id) })
	}
	duels, err := s.config.Play.Due(ctx, shard, now)
	for _, d := range duels {
		starter := server.Member{Guild: d.Guild, ID: d.Starter}
		if s.meter.Wait(starter) > 0 {
			continue // A later sweep will come back to it.
		}
		s.tend(ctx, lane{starter: d.Starter}, func() error {
			defer s.meter.Charge(starter, time.Now())
			return s.config.Play.Tend(ctx, d.Duel, now)
		})
	}
	return err
}

// pulse notes that the shard is up, and moves its deadlines by any time in which nobody could move.
func (s *Sweeper) pulse(ctx context.Context, shard store.Shard, resumed bool) error {
	longestGap := s.config.LongestGap
	if !resumed {
		longestGap = duel.NegligibleDelay
	}
	postponed, err := s.config.Play.Pulse(ctx, shard, longestGap)
	if err != nil {
		return err
	}
	for _, id := range postponed {
		s.config.Postponed(id)
	}
	if !resumed {
		s.update(shard.Index, func(state *shardState) { state.resumed = true })
	}
	return nil
}

// tend starts on something due, unless its lane is being served already or every tender is busy.
func (s *Sweeper) tend(ctx context.Context, in lane, work func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.busy[in] || len(s.busy) == tenders {
		return
	}
	s.busy[in] = true
	s.begun++
	s.work.Go(func() {
		err := panics.Catch(work)
		if err != nil {
			s.report(ctx, "tending failed", err)
			_ = discord.Sleep(ctx, sweepEvery) // A duel that keeps failing must not spin.
		}
		s.mu.Lock()
		delete(s.busy, in)
		s.mu.Unlock()
		s.Wake()
	})
}

func (s *Sweeper) report(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		s.config.Log.Error(what, "cause", err)
	}
}

// states returns each shard's state. It is empty before the sweeper has started.
func (s *Sweeper) states() []shardState {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.shards)
}

func (s *Sweeper) update(index int, change func(*shardState)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.shards[index])
}

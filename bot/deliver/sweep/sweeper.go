// Package sweep does the work that no member sets off: it has NPCs move, clocks run
// and tournaments go on, has old data deleted, and runs VACUUM. On a shard that is not connected, clocks stand still.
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
	"duelbot/bot/service/tournament"
	"duelbot/bot/share"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

const (
	sweepEvery = time.Second
	// HeartbeatEvery is how often a connected shard notes in the database that it is up.
	// After a crash, deadlines can move by that much more than the downtime, in the players' favour.
	HeartbeatEvery = 5 * time.Second
	// LongestGap is the most between two heartbeats of a bot that is well.
	LongestGap   = HeartbeatEvery + sweepEvery + duel.NegligibleDelay
	cleanupEvery = 5 * time.Minute
	// maxJobs is how many jobs run at once. Each queue gets one of them at most.
	maxJobs = 16
	// A sweep is followed by a rest that is restPerSweep times as long, up to longestRest.
	restPerSweep = 4
	longestRest  = 20 * time.Millisecond
)

// Config is what a sweeper works with.
type Config struct {
	DB          *store.DB
	Play        *play.Service
	Guilds      *guild.Service
	Tournaments *tournament.Service
	Now         func() time.Time
	Log         *slog.Logger
	// LongestGap between two heartbeats is taken for a pause of the process, or a database that could not be written.
	LongestGap time.Duration
	Budget     *share.Budget
	// Postponed is told of each duel whose deadline an outage has moved.
	Postponed func(duel.ID)
	// VacuumBegan, if set, is called when a VACUUM has made writes wait.
	VacuumBegan func()
}

// Sweeper starts a job for each duel or tournament that is due, on the shards that are connected.
type Sweeper struct {
	config Config
	wake   chan struct{}
	work   sync.WaitGroup
	// heartbeatFailed is set while the last routine write to the database has failed.
	heartbeatFailed atomic.Bool

	mu     sync.Mutex
	shards []shardState
	busy   map[queue]bool
	// jobsStarted counts the jobs so far.
	jobsStarted int
	// lastInteraction is at first when the sweeper started.
	lastInteraction time.Time
	retryVacuumAt   time.Time
}

// queue names jobs that run one at a time: those of a member's duels, of their tournaments,
// or the deleting of old data.
type queue struct {
	member                  server.MemberHash
	isTournament, isCleanup bool
}

type shardState struct {
	connected bool
	// clocksRun is unset after an outage or a VACUUM, until the deadlines have been moved. Until then nothing is due.
	clocksRun                  bool
	lastHeartbeat, lastCleanup time.Time
}

func (s shardState) needsHeartbeat(now time.Time) bool {
	return now.Sub(s.lastHeartbeat).Abs() >= HeartbeatEvery
}

func (s shardState) needsCleanup(now time.Time) bool { return now.Sub(s.lastCleanup) >= cleanupEvery }

// New returns a sweeper that has not started.
func New(config Config) *Sweeper {
	return &Sweeper{config: config, wake: make(chan struct{}, 1), busy: map[queue]bool{}}
}

// Start begins sweeping. Stop waits for what is under way.
func (s *Sweeper) Start(shards int) (stop func()) {
	s.mu.Lock()
	s.shards = make([]shardState, shards)
	s.mu.Unlock()
	s.NoteInteraction()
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
		began := time.Now()
		for index := range shards {
			err := s.Sweep(ctx, store.Shard{Index: index, Count: shards})
			s.report(ctx, "sweep failed", err)
		}
		// Each job that ends asks for another sweep. Without a rest, a long queue would keep a core busy with those.
		_ = discord.Sleep(ctx, min(restPerSweep*time.Since(began), longestRest))
		s.report(ctx, "VACUUM failed, so erased data is not cleared yet", s.vacuumIfDue(ctx))
		select {
		case <-tick:
		case <-s.wake:
		case <-ctx.Done():
		}
	}
}

// Wake says that something is due, so that it need not wait for the next sweep.
func (s *Sweeper) Wake() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Connected notes that a shard has come up, or gone down.
func (s *Sweeper) Connected(index int, up bool) {
	s.update(index, func(state *shardState) { state.connected, state.clocksRun = up, false })
	s.Wake()
}

// Sweep looks once at what is due on a shard.
func (s *Sweeper) Sweep(ctx context.Context, shard store.Shard) error {
	state, now := s.states()[shard.Index], s.now()
	if !state.connected {
		return nil
	}
	if !state.clocksRun || state.needsHeartbeat(now) {
		err := s.heartbeat(ctx, shard, state.clocksRun)
		s.heartbeatFailed.Store(err != nil)
		if err != nil {
			return err
		}
		s.update(shard.Index, func(state *shardState) { state.lastHeartbeat = now })
	}
	if state.needsCleanup(now) {
		s.startJob(ctx, queue{isCleanup: true}, func() error {
			s.report(ctx, "old data could not be deleted", s.config.Guilds.DeleteExpired(ctx, shard))
			s.update(shard.Index, func(state *shardState) { state.lastCleanup = now })
			return nil
		})
	}
	return s.startDueJobs(ctx, shard, duel.InstantOf(now))
}

func (s *Sweeper) startDueJobs(ctx context.Context, shard store.Shard, now duel.Instant) error {
	tournaments, err := s.config.Tournaments.Due(ctx, shard)
	if err != nil {
		return err
	}
	for _, due := range tournaments {
		run := func(ctx context.Context) error { return s.config.Tournaments.RunDue(ctx, due.ID) }
		s.startPaidJob(ctx, queue{member: due.Payer.Member, isTournament: true}, due.Payer, run)
	}
	duels, err := s.config.Play.Due(ctx, shard, now)
	for _, due := range duels {
		run := func(ctx context.Context) error { return s.config.Play.RunDue(ctx, due.ID, now) }
		s.startPaidJob(ctx, queue{member: due.Payer.Member}, due.Payer, run)
	}
	return err
}

// startPaidJob is startJob for work that comes out of a member's budget.
func (s *Sweeper) startPaidJob(ctx context.Context, in queue, who server.Payer, work func(context.Context) error) {
	s.startJob(ctx, in, func() error { return s.config.Budget.Do(ctx, who, share.Brief, work) })
}

// heartbeat notes that the shard is up, and moves its deadlines by any time in which nobody could move.
func (s *Sweeper) heartbeat(ctx context.Context, shard store.Shard, clocksRun bool) error {
	longestGap := s.config.LongestGap
	if !clocksRun {
		longestGap = duel.NegligibleDelay
	}
	postponed, err := s.config.Play.SaveHeartbeat(ctx, shard, longestGap)
	if err != nil {
		return err
	}
	for _, id := range postponed {
		s.config.Postponed(id)
	}
	if !clocksRun {
		s.update(shard.Index, func(state *shardState) { state.clocksRun = true })
	}
	return nil
}

// startJob does nothing if a job of that queue is running, or maxJobs are. A later sweep will try again.
func (s *Sweeper) startJob(ctx context.Context, in queue, work func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.busy[in] || len(s.busy) == maxJobs {
		return
	}
	s.busy[in] = true
	s.jobsStarted++
	s.work.Go(func() {
		err := panics.Catch(work)
		if err != nil {
			s.report(ctx, "a due duel or tournament could not be advanced", err)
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

// now is the wall clock, which deadlines go by. Round takes off the monotonic one, which stops while the host sleeps.
func (s *Sweeper) now() time.Time { return s.config.Now().Round(0) }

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

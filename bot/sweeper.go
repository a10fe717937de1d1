package bot

import (
	"context"
	"slices"
	"sync"
	"time"

	"duelbot/bot/internal/discord"
	"duelbot/store"
)

const (
	sweepEvery = time.Second
	// pulseEvery is by how much a crash can overstate the downtime, always in the players' favour.
	pulseEvery = 5 * time.Second
	tidyEvery  = 5 * time.Minute
	// tenders is how many duels are tended at once. Each starter gets one of them at most.
	tenders = 16
)

// sweeper has due duels tended, on the shards that are connected. On the others, time stands still.
type sweeper struct {
	*Bot
	nudge chan struct{}
	work  sync.WaitGroup

	mu     sync.Mutex
	shards []shardState
	// busy holds the starters who have a duel being tended.
	busy map[store.MemberID]bool
}

type shardState struct {
	connected bool
	// resumed is set once the deadlines have been moved by the downtime. Until then nothing is due.
	resumed        bool
	pulsed, tidied time.Time
}

func newSweeper(b *Bot) *sweeper {
	return &sweeper{Bot: b, nudge: make(chan struct{}, 1), busy: map[store.MemberID]bool{}}
}

func (s *sweeper) wake() {
	select {
	case s.nudge <- struct{}{}:
	default:
	}
}

// start begins sweeping. Stop waits for what is under way.
func (s *sweeper) start(shards int) (stop func()) {
	s.mu.Lock()
	s.shards = make([]shardState, shards)
	s.mu.Unlock()
	ctx, cancel := context.WithCancel(context.Background())
	s.work.Go(func() {
		for tick := time.Tick(sweepEvery); ctx.Err() == nil; {
			for index := range shards {
				s.report(ctx, "sweep failed", s.sweep(ctx, store.Shard{Index: index, Count: shards}))
			}
			select {
			case <-tick:
			case <-s.nudge:
			case <-ctx.Done():
			}
		}
	})
	return func() {
		cancel()
		s.work.Wait()
	}
}

func (s *sweeper) report(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		s.log.Error(what, "cause", err)
	}
}

func (s *sweeper) connected(index int, up bool) {
	s.mu.Lock()
	s.shards[index].connected, s.shards[index].resumed = up, false
	s.mu.Unlock()
	s.wake()
}

// states returns each shard's state. It is empty before the bot has started.
func (s *sweeper) states() []shardState {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.shards)
}

func (s *sweeper) sweep(ctx context.Context, shard store.Shard) error {
	state := s.states()[shard.Index]
	if !state.connected {
		return nil
	}
	if err := s.keepTime(ctx, shard, state); err != nil {
		return err
	}
	due, err := s.duels.Due(ctx, shard)
	for _, d := range due {
		s.tend(ctx, d)
	}
	return err
}

// keepTime accounts for a shard's downtime, notes that it is up, and has old data deleted.
func (s *sweeper) keepTime(ctx context.Context, shard store.Shard, state shardState) (err error) {
	now := s.env.now()
	pulse, tidy := !state.resumed || now.Sub(state.pulsed) >= pulseEvery, now.Sub(state.tidied) >= tidyEvery
	if !state.resumed {
		err = s.duels.Resume(ctx, shard)
	} else if pulse {
		err = s.duels.Pulse(ctx, shard)
	}
	if pulse {
		s.metrics.noteWrite(err)
	}
	if err != nil {
		return err
	}
	if tidy {
		s.report(ctx, "tidying failed", s.duels.Tidy(ctx, shard))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	current := &s.shards[shard.Index]
	if !state.resumed {
		current.resumed = current.connected
	}
	if pulse {
		current.pulsed = now
	}
	if tidy {
		current.tidied = now
	}
	return nil
}

// tend starts on a due duel, unless its starter is being served already or every tender is busy.
func (s *sweeper) tend(ctx context.Context, due store.Due) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.busy[due.Starter] || len(s.busy) == tenders {
		return
	}
	s.busy[due.Starter] = true
	s.work.Go(func() {
		err := recovering(func() error { return s.duels.Tend(ctx, due.Duel) })
		if s.report(ctx, "tending failed", err); err != nil {
			_ = discord.Sleep(ctx, sweepEvery) // A duel that keeps failing must not spin.
		}
		s.mu.Lock()
		delete(s.busy, due.Starter)
		s.mu.Unlock()
		s.wake()
	})
}

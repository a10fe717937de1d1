package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"
)

// ErrBadToken is Discord refusing the bot's token.
var ErrBadToken = errors.New("the token was refused by Discord")

// Gateway keeps every shard connected.
type Gateway struct {
	Client *Client
	Log    *slog.Logger
	Timing Timing
	Shards int
	// Concurrency is how many shards may identify at once.
	Concurrency int
	// Interact gets every interaction, and Dispatch every other event, each on a goroutine of its own.
	Interact func(*Interaction)
	Dispatch func(shard int, event *discordgo.Event)
	// Connected is told when a shard comes up, and when it goes down.
	Connected func(shard int, up bool)

	advice adviceCache
}

// Run keeps the shards connected until the context ends, or Discord says that connecting again is pointless.
func (g *Gateway) Run(ctx context.Context) error {
	buckets := make([]*rate.Limiter, g.Concurrency)
	for i := range buckets {
		buckets[i] = rate.NewLimiter(rate.Every(g.Timing.BetweenIdentifies), 1)
	}
	group, ctx := errgroup.WithContext(ctx)
	for index := range g.Shards {
		s := &shard{Gateway: g, index: index, bucket: buckets[index%len(buckets)], log: g.Log.With("shard", index)}
		group.Go(func() error { return s.run(ctx) })
	}
	return group.Wait()
}

// shard is one connection's supervisor. discordgo's own reconnecting ignores
// close codes and can use up the day's Identifies, so it is off.
type shard struct {
	*Gateway
	index  int
	bucket *rate.Limiter
	log    *slog.Logger
	// mark is zero when the next connection must identify afresh.
	mark bookmark
	// failedResumes counts those since the last connection that was ready.
	failedResumes int
}

const (
	// So many resumes in a row are made without a pause, and one more is earned in each promptResumeEvery.
	// That keeps a gateway that drops every connection from being dialled in a tight loop.
	promptResumes     = 10
	promptResumeEvery = 30 * time.Second
	// mostFailedResumes is when a session is given up, since its address may be gone for good.
	mostFailedResumes = 5
)

// run connects again and again. It returns an error only if trying again cannot mend it.
func (s *shard) run(ctx context.Context) error {
	pauses := Doubling(s.Timing.FirstPause, s.Timing.LongestPause)
	prompt := rate.NewLimiter(rate.Every(promptResumeEvery), promptResumes)
	for ctx.Err() == nil {
		began := time.Now()
		wasReady, err := s.connect(ctx)
		if fatal := fatalCause(err); fatal != nil || ctx.Err() != nil {
			return fatal
		}
		if time.Since(began) >= s.Timing.Stable {
			pauses.Reset()
		}
		// The presses that a resume replays have 3 seconds to live.
		if routine := wasReady || errors.Is(err, errReconnect); routine && s.mark.Session != "" && prompt.Allow() {
			s.log.Info("gateway resuming", "cause", err)
			continue
		}
		pause := pauses.NextBackOff()
		s.log.Warn("gateway lost", "cause", err, "retry_in", pause)
		_ = Sleep(ctx, pause) // The loop sees that the bot is stopping.
	}
	return nil
}

// connect resumes if it can, and otherwise identifies. It returns when the connection has ended.
func (s *shard) connect(ctx context.Context) (wasReady bool, err error) {
	resuming := s.mark.Session != ""
	if !resuming {
		advice, err := s.awaitAllowance(ctx)
		if err != nil {
			return false, err
		}
		if err := s.bucket.Wait(ctx); err != nil {
			return false, err
		}
		s.mark.URL = advice.URL // READY brings the address at which to resume.
	}
	wasReady, err = s.link(ctx)
	if wasReady {
		s.failedResumes = 0
	} else if resuming {
		s.failedResumes++
	}
	if !resumable(err) || s.failedResumes >= mostFailedResumes {
		s.mark = bookmark{}
	}
	return wasReady, err
}

// awaitAllowance goes by Discord's own count, which also knows of earlier runs, as in a crash loop.
func (s *shard) awaitAllowance(ctx context.Context) (Advice, error) {
	for {
		advice, err := s.advice.forIdentify(ctx, s.Client)
		limit := advice.Limit
		if err != nil || advice.allowsIdentify() {
			return advice, err
		}
		wait := cmp.Or(time.Duration(limit.ResetAfter)*time.Millisecond, s.Timing.LongestPause)
		s.log.Error("the day's Identifies are nearly used up; waiting for new ones",
			"remaining", limit.Remaining, "wait", wait)
		if err := Sleep(ctx, wait); err != nil {
			return advice, err
		}
	}
}

// fatalCause returns an error if the connection ended in a way that trying again cannot mend.
func fatalCause(err error) error {
	if errors.Is(err, ErrBadToken) {
		return err
	}
	code := closeCode(err)
	if code == closeBadToken {
		return fmt.Errorf("%w (gateway close code %d)", ErrBadToken, code)
	}
	cause, fatal := map[int]string{
		4010: "the shard is invalid; check shard_count",
		4011: "the bot needs more shards; raise shard_count, or leave it unset",
		4012: "this version of the API is no longer served; upgrade duelbot",
		4013: "the intents are invalid; upgrade duelbot",
		4014: "an intent is not allowed; check the bot's page in the developer portal",
	}[code]
	if !fatal {
		return nil
	}
	return fmt.Errorf("the gateway closed with code %d: %s", code, cause)
}

package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"
)

// ErrBadToken is Discord refusing the bot's token.
var ErrBadToken = errors.New("the token was refused by Discord")

// Timing is the gateway's waits. Tests shorten them.
type Timing struct {
	// Open is how long a connection may take to become ready.
	Open time.Duration
	// The pause before reconnecting doubles from FirstPause to LongestPause,
	// and starts over after a connection that was Stable.
	FirstPause, LongestPause, Stable time.Duration
	// BetweenIdentifies is Discord's gap between two Identifies of one bucket.
	BetweenIdentifies time.Duration
}

// DefaultTiming returns the waits for the real Discord.
func DefaultTiming() Timing {
	return Timing{
		Open:              10 * time.Second,
		FirstPause:        500 * time.Millisecond,
		LongestPause:      5 * time.Minute,
		Stable:            5 * time.Minute,
		BetweenIdentifies: 5100 * time.Millisecond,
	}
}

// Gateway keeps every shard connected.
type Gateway struct {
	Client *Client
	Log    *slog.Logger
	Timing Timing
	Shards int
	// Concurrency is how many shards may identify at once.
	Concurrency int
	// Dispatch gets every event, each on a goroutine of its own.
	Dispatch func(shard int, event *discordgo.Event)
	// Connected is told when a shard comes up, and when it goes down.
	Connected func(shard int, up bool)
}

// Advice is what Discord says of connecting now.
type Advice struct {
	Shards int `json:"shards"`
	Limit  struct {
		Total       int `json:"total"`
		Remaining   int `json:"remaining"`
		ResetAfter  int `json:"reset_after"`
		Concurrency int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// Advice asks Discord how to connect.
func (c *Client) Advice(ctx context.Context) (Advice, error) {
	advice, err := get[Advice](ctx, c, discordgo.EndpointGatewayBot)
	if err != nil && FailureOf(err).Status == http.StatusUnauthorized {
		err = ErrBadToken
	}
	advice.Shards, advice.Limit.Concurrency = max(advice.Shards, 1), max(advice.Limit.Concurrency, 1)
	return advice, err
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
	// link is nil when the next connection must identify afresh.
	link *link
}

// run connects again and again. It returns an error only if trying again cannot mend it.
func (s *shard) run(ctx context.Context) error {
	pauses := Doubling(s.Timing.FirstPause, s.Timing.LongestPause)
	stayConnected := func() (struct{}, error) {
		began := time.Now()
		err := s.connect(ctx)
		if fatal := fatalCause(err); fatal != nil {
			return struct{}{}, backoff.Permanent(fatal)
		}
		if time.Since(began) >= s.Timing.Stable {
			pauses.Reset()
		}
		return struct{}{}, err
	}
	warn := func(err error, pause time.Duration) { s.log.Warn("gateway lost", "cause", err, "retry_in", pause) }
	_, err := backoff.Retry(ctx, stayConnected,
		backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0), backoff.WithNotify(warn))
	if errors.Is(err, context.Cause(ctx)) {
		return nil // The bot is stopping.
	}
	return err
}

// connect holds one connection for as long as it lasts, and returns why it ended.
func (s *shard) connect(ctx context.Context) error {
	if err := s.awaitAllowance(ctx); err != nil {
		return err
	}
	if s.link == nil {
		if err := s.bucket.Wait(ctx); err != nil {
			return err
		}
		dispatch := func(event *discordgo.Event) { s.Dispatch(s.index, event) }
		s.link = newLink(s.Client.newSession(), s.index, s.Shards, dispatch)
	}
	err := s.link.open(ctx, s.Timing.Open)
	if err == nil {
		s.log.Info("gateway connected")
		s.Connected(s.index, true)
		err = s.link.hold(ctx)
		s.Connected(s.index, false)
	}
	if !s.link.identified || !resumable(err) {
		s.link.abandon()
		s.link = nil
	}
	return err
}

// spareIdentifies is how many of the day's Identifies are never used. Using the last resets the token.
const spareIdentifies = 20

// awaitAllowance goes by Discord's own count, which also knows of earlier runs, as in a crash loop.
func (s *shard) awaitAllowance(ctx context.Context) error {
	for {
		advice, err := s.Client.Advice(ctx)
		limit := advice.Limit
		if err != nil || limit.Total == 0 || limit.Remaining > spareIdentifies+s.Concurrency {
			return err
		}
		wait := cmp.Or(time.Duration(limit.ResetAfter)*time.Millisecond, s.Timing.LongestPause)
		s.log.Error("the day's Identifies are nearly used up; waiting for new ones",
			"remaining", limit.Remaining, "wait", wait)
		if err := Sleep(ctx, wait); err != nil {
			return err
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

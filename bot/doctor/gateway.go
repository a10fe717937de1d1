package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/rules/duel"
)

const (
	// freshHeartbeat is a few of the heartbeats that a connected bot writes.
	freshHeartbeat = 15 * time.Second
	// fewIdentifies is well above the last ones, which the bot never uses.
	fewIdentifies = 50
)

func (d *doctor) checkGateway(ctx context.Context, lastHeartbeat duel.Instant) {
	const check = "gateway"
	var advice discord.Advice
	err := d.retry(ctx, func() (err error) {
		advice, err = d.Client.Advice(ctx)
		return err
	})
	limit, sinceHeartbeat := advice.Limit, d.Now().Sub(lastHeartbeat.Time()).Abs()
	switch {
	case err != nil:
		d.fail(check, err, gatewayCure(err, cureFor(err)))
	case limit.Total > 0 && limit.Remaining < fewIdentifies+limit.Concurrency:
		reset := (time.Duration(limit.ResetAfter) * time.Millisecond).Round(time.Second)
		d.fail(check, fmt.Errorf("only %d of the day's %d Identifies are left", limit.Remaining, limit.Total),
			fmt.Sprintf("Find what keeps restarting the bot. There are new ones in %v.", reset))
	case sinceHeartbeat < freshHeartbeat:
		// That is proof enough, and a second session could get in the way of the bot's own.
		d.ok(check, fmt.Sprintf("the bot itself was connected %v ago", sinceHeartbeat.Round(time.Second)))
	default:
		d.checkConnecting(ctx, cmp.Or(d.Shards, advice.Shards))
	}
}

func (d *doctor) checkConnecting(ctx context.Context, shards int) {
	const check = "gateway"
	switch err := d.connect(ctx, shards); {
	case errors.Is(err, errReady):
		d.ok(check, "a session became ready")
	case errors.Is(err, errTurnedAway):
		d.fail(check, err, gatewayCure(err, "Until then, serve exits with the same cause."))
	default:
		d.fail(check, err, "Let websockets through any firewall or proxy, and see https://discordstatus.com.")
	}
}

func gatewayCure(err error, otherwise string) string {
	if errors.Is(err, discord.ErrBadToken) {
		return tokenCure
	}
	return otherwise
}

var (
	// errReady ends a connection that has shown that it works.
	errReady = errors.New("ready")
	// errTurnedAway marks what the gateway gives up on. Such a cause names its own cure.
	errTurnedAway = errors.New("turned away")
)

// connect runs the bot's own gateway until one shard is ready or has failed, and returns why it stopped.
// It takes one Identify.
func (d *doctor) connect(ctx context.Context, shards int) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	// A deadline would fail at once the shards that wait for their turn to identify.
	giveUp := time.AfterFunc(3*d.OpenPatience, func() { stop(errors.New("no session became ready in time")) })
	defer giveUp.Stop()
	// The gateway tells only its log why it is going to try again.
	stopAtCause := func(_ []string, attr slog.Attr) slog.Attr {
		// Many shards that ask for advice at once can meet a rate limit, which the first of them has passed.
		if cause, is := attr.Value.Any().(error); is && discord.FailureOf(cause).RetryAfter == 0 {
			stop(cause)
		}
		return attr
	}
	const never = time.Hour
	gateway := &discord.Gateway{
		Client: d.Client,
		Log:    slog.New(slog.NewTextHandler(io.Discard, &slog.HandlerOptions{ReplaceAttr: stopAtCause})),
		Timing: discord.Timing{
			Open: d.OpenPatience, Ready: d.OpenPatience,
			FirstPause: never, LongestPause: never, Stable: never, BetweenIdentifies: never,
		},
		Shards:      shards,
		Concurrency: 1,
		Interact:    func(*discord.Interaction) {},
		Dispatch:    func(int, *discordgo.Event) {},
		Connected:   func(int, bool) { stop(errReady) },
	}
	if err := gateway.Run(ctx); err != nil {
		return fmt.Errorf("%w: %w", errTurnedAway, err)
	}
	return context.Cause(ctx)
}

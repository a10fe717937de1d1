package bot

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"

	"duelbot/bot/discord"
)

// A stale command is one that is registered anywhere but where the setting guild says.

// fewServers is how many a bot can be in, and still search them all for stale commands at every start.
const fewServers = 10

// startRemovingStaleCommands works beside the running bot, so that neither a failure nor a long search delays a duel.
func (b *Bot) startRemovingStaleCommands(learned introduction) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var work sync.WaitGroup
	work.Go(func() { b.removeStaleCommands(ctx, learned) })
	return func() {
		cancel()
		work.Wait()
	}
}

// removeStaleCommands tries until it has succeeded, or the context ends.
func (b *Bot) removeStaleCommands(ctx context.Context, learned introduction) {
	var hasGlobalCopies bool
	var servers []string
	b.retryCleanUp(ctx, func() (err error) {
		if hasGlobalCopies, err = b.hasGlobalCopies(ctx, learned.application); err != nil {
			return err
		}
		servers, err = b.serversToSearch(ctx, !learned.commandsWereHome || hasGlobalCopies)
		return err
	})
	b.retryCleanUp(ctx, func() error {
		var serversErr, globalErr error
		servers, serversErr = b.clearServers(ctx, learned.application, servers)
		if hasGlobalCopies {
			_, globalErr = b.client.Register(ctx, learned.application, "", nil)
			hasGlobalCopies = globalErr != nil
		}
		return errors.Join(serversErr, globalErr)
	})
}

func (b *Bot) retryCleanUp(ctx context.Context, try func() error) {
	warn := func(err error, pause time.Duration) {
		b.config.Log.Warn("stale commands not removed yet", "cause", err, "retry_in", pause)
	}
	// The only error left is that the bot is stopping.
	_, _ = backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, try() },
		backoff.WithBackOff(discord.Doubling(b.env.firstRetry, time.Hour)),
		backoff.WithMaxElapsedTime(0), backoff.WithNotify(warn))
}

func (b *Bot) hasGlobalCopies(ctx context.Context, application string) (bool, error) {
	if b.config.Guild == "" {
		return false, nil
	}
	global, err := b.client.Commands(ctx, application, "")
	return len(global) > 0, err
}

// serversToSearch returns none for a large bot whose commands have not moved, since each server takes a request.
func (b *Bot) serversToSearch(ctx context.Context, commandsHaveMoved bool) ([]string, error) {
	if commandsHaveMoved {
		return b.client.Servers(ctx, math.MaxInt)
	}
	servers, err := b.client.Servers(ctx, fewServers+1)
	if len(servers) > fewServers {
		return nil, nil
	}
	return servers, err
}

// clearServers removes the servers' own commands, but for those at home.
// It returns the servers in which that has failed, and the first failure.
func (b *Bot) clearServers(ctx context.Context, application string, servers []string) (failed []string, err error) {
	const atOnce = 8
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, server := range servers {
		if server == string(b.config.Guild) {
			continue
		}
		group.Go(func() error {
			err := b.clearServer(ctx, application, server)
			if err != nil {
				mu.Lock()
				defer mu.Unlock()
				failed = append(failed, server)
			}
			return err
		})
	}
	err = group.Wait()
	return failed, err
}

func (b *Bot) clearServer(ctx context.Context, application, server string) error {
	copies, err := b.client.Commands(ctx, application, server)
	if len(copies) > 0 {
		b.config.Log.Info("removing stale commands", "guild", server)
		_, err = b.client.Register(ctx, application, server, nil)
	}
	if discord.FailureOf(err).OutOfReach() {
		return nil // The bot has just left, or may have no commands there.
	}
	return err
}

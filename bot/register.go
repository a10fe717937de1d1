package bot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"

	"duelbot/bot/internal/discord"
)

const inviteLink = "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"

// invitePermissions is what the invite link asks for.
const invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionCreatePublicThreads

// introduce checks the token and registers the commands. It outlasts a hiccup of Discord's, but not an outage.
func (b *Bot) introduce(ctx context.Context) (discord.Advice, error) {
	const tries = 5
	try := func() (discord.Advice, error) {
		advice, err := b.client.Advice(ctx)
		if err == nil {
			err = b.register(ctx)
		}
		if err == nil {
			return advice, nil
		}
		if errors.Is(err, ErrBadToken) || !discord.FailureOf(err).Retryable() {
			return advice, backoff.Permanent(err)
		}
		return advice, err
	}
	warn := func(err error, _ time.Duration) { b.config.Log.Warn("cannot reach Discord yet", "cause", err) }
	pauses := discord.Doubling(b.env.firstRetry, time.Minute)
	return backoff.Retry(ctx, try, backoff.WithBackOff(pauses), backoff.WithMaxTries(tries), backoff.WithNotify(warn))
}

// register puts the commands where the setting guild says, and nowhere else.
func (b *Bot) register(ctx context.Context) error {
	application, err := b.client.Application(ctx)
	if err != nil {
		return fmt.Errorf("asking for the application: %w", err)
	}
	invite, home := fmt.Sprintf(inviteLink, application.ID, invitePermissions), string(b.config.Guild)
	atHome, err := b.client.Commands(ctx, application.ID, home)
	if home != "" && discord.FailureOf(err).OutOfReach() {
		return fmt.Errorf("the bot is not in guild %s yet; invite it with %s and start it again: %w", home, invite, err)
	}
	if err != nil {
		return fmt.Errorf("asking for the commands: %w", err)
	}
	// The old copies go first. So an empty home means that some may be left, even after a start that was cut short.
	if err := b.removeCopies(ctx, application.ID, len(atHome) == 0); err != nil {
		return fmt.Errorf("removing the commands from where they were before: %w", err)
	}
	if err := b.client.Register(ctx, application.ID, home, b.handlers.Definitions()); err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}
	if b.config.Registered != nil {
		b.config.Registered(invite)
	}
	return nil
}

// fewServers is how many a bot can be in, and still search them all for copies at every start.
const fewServers = 10

// removeCopies removes the commands that are not at home. It takes a request for each server to find them,
// so a large bot looks only if they have moved.
func (b *Bot) removeCopies(ctx context.Context, application string, homeIsEmpty bool) error {
	hasGlobalCopies := false
	if b.config.Guild != "" {
		global, err := b.client.Commands(ctx, application, "")
		if err != nil {
			return err
		}
		hasGlobalCopies = len(global) > 0
	}
	if !homeIsEmpty && !hasGlobalCopies {
		// No copy is expected, so a failure to look is no reason to keep the bot from starting.
		if err := b.clearIfFew(ctx, application); err != nil {
			b.config.Log.Warn("cannot look for stale commands", "cause", err)
		}
		return nil
	}
	servers, err := b.client.Servers(ctx, math.MaxInt)
	if err != nil {
		return err
	}
	if len(servers) > fewServers {
		b.config.Log.Info("the commands have moved; searching for stale ones", "servers", len(servers))
	}
	if err := b.clearServers(ctx, application, servers); err != nil || !hasGlobalCopies {
		return err
	}
	return b.client.Register(ctx, application, "", nil)
}

func (b *Bot) clearIfFew(ctx context.Context, application string) error {
	servers, err := b.client.Servers(ctx, fewServers+1)
	if err != nil || len(servers) > fewServers {
		return err
	}
	return b.clearServers(ctx, application, servers)
}

// clearServers removes the servers' own commands, but for those at home.
func (b *Bot) clearServers(ctx context.Context, application string, servers []string) error {
	const atOnce = 8
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, server := range servers {
		if server == string(b.config.Guild) {
			continue
		}
		// Each is tried again by itself, since among thousands of requests some will fail.
		group.Go(func() error {
			return discord.Retry(ctx, b.env.firstRetry, func() error { return b.clearServer(ctx, application, server) })
		})
	}
	return group.Wait()
}

func (b *Bot) clearServer(ctx context.Context, application, server string) error {
	copies, err := b.client.Commands(ctx, application, server)
	if len(copies) > 0 {
		b.config.Log.Info("removing stale commands", "guild", server)
		err = b.client.Register(ctx, application, server, nil)
	}
	if discord.FailureOf(err).OutOfReach() {
		return nil // The bot has just left, or may have no commands there.
	}
	return err
}

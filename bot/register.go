package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"duelbot/bot/discord"
)

// introduction is what a starting bot learns from Discord.
type introduction struct {
	advice      discord.Advice
	application string
	// commandsWereHome is set if an earlier start had already registered them where the setting guild says.
	commandsWereHome bool
}

// introduce checks the token and registers the commands. It outlasts a hiccup of Discord's, but not an outage.
func (b *Bot) introduce(ctx context.Context) (introduction, error) {
	const tries = 5
	var learned introduction
	// Only the first look counts, since a later one may find what a try whose answer was lost has registered.
	hasLooked := false
	try := func() (err error) {
		if learned.advice, err = b.client.Advice(ctx); err != nil {
			return err
		}
		application, err := b.client.Application(ctx)
		if err != nil {
			return fmt.Errorf("asking for the application: %w", err)
		}
		learned.application = application.ID
		if !hasLooked {
			learned.commandsWereHome, hasLooked = b.hasCommandsAtHome(ctx, application.ID), true
		}
		return b.register(ctx, application.ID)
	}
	tryWhileRetryable := func() (introduction, error) {
		err := try()
		if err != nil && (errors.Is(err, ErrBadToken) || !discord.FailureOf(err).Retryable()) {
			err = backoff.Permanent(err)
		}
		return learned, err
	}
	warn := func(err error, _ time.Duration) { b.config.Log.Warn("cannot reach Discord yet", "cause", err) }
	pauses := discord.Doubling(b.env.firstRetry, time.Minute)
	return backoff.Retry(ctx, tryWhileRetryable,
		backoff.WithBackOff(pauses), backoff.WithMaxTries(tries), backoff.WithNotify(warn))
}

// hasCommandsAtHome returns false if the lookup fails. Then every server is searched for stale commands.
func (b *Bot) hasCommandsAtHome(ctx context.Context, application string) bool {
	atHome, err := b.client.Commands(ctx, application, string(b.config.Guild))
	return err == nil && len(atHome) > 0
}

// register puts the commands where the setting guild says, and makes them clickable in messages.
func (b *Bot) register(ctx context.Context, application string) error {
	invite, home := inviteLink(application), string(b.config.Guild)
	registered, err := b.client.Register(ctx, application, home, b.handlers.Definitions())
	if home != "" && discord.FailureOf(err).OutOfReach() {
		return fmt.Errorf("the bot is not in guild %s yet; invite it with %s and start it again: %w", home, invite, err)
	}
	if err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}
	b.language.Store(new(b.env.language.WithCommandLinks(discord.CommandMentions(registered))))
	if b.config.Registered != nil {
		b.config.Registered(invite)
	}
	return nil
}

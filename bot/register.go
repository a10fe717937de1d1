package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"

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
		if errors.Is(err, ErrBadToken) || !discord.FailureOf(err).Retryable() {
			return advice, backoff.Permanent(err)
		}
		return advice, err
	}
	warn := func(err error, _ time.Duration) { b.config.Log.Warn("cannot reach Discord yet", "cause", err) }
	pauses := discord.Doubling(b.env.firstRetry, time.Minute)
	return backoff.Retry(ctx, try, backoff.WithBackOff(pauses), backoff.WithMaxTries(tries), backoff.WithNotify(warn))
}

func (b *Bot) register(ctx context.Context) error {
	application, err := b.client.Application(ctx)
	if err != nil {
		return fmt.Errorf("asking for the application: %w", err)
	}
	invite := fmt.Sprintf(inviteLink, application, invitePermissions)
	err = b.client.Register(ctx, application, string(b.config.Guild), b.handlers.Definitions())
	switch {
	case err != nil && b.config.Guild != "" && discord.FailureOf(err).Status == http.StatusForbidden:
		return fmt.Errorf("the bot is not in guild %s yet; invite it with %s and start it again: %w",
			b.config.Guild, invite, err)
	case err != nil:
		return fmt.Errorf("registering the commands: %w", err)
	case b.config.Registered != nil:
		b.config.Registered(invite)
	}
	return nil
}

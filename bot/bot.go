// Package bot connects the duels to Discord: it registers the commands, routes
// each interaction to one use case, and publishes the cards. The log in SQLite
// is the match; what is sent from here only displays it.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"

	"duelbot/bot/internal/discord"
	duel "duelbot/bot/internal/service"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// ErrBadToken is Discord refusing the bot's token.
var ErrBadToken = discord.ErrBadToken

// Config is what a bot runs with.
type Config struct {
	Token string
	// APIURL is where /api/v9/… is sent.
	APIURL *url.URL
	// Guild, if set, is the one server in which the commands are registered.
	Guild store.GuildID
	// Shards is how many gateway shards to run. The default is as many as Discord advises.
	Shards int
	DB     *store.DB
	Log    *slog.Logger
	// Registered, if set, is handed the invite link once the commands are registered.
	Registered func(invite string)
}

// environment is the clock, the chance and the waits, which tests replace.
type environment struct {
	now     func() time.Time
	dice    rules.Dice
	npcRand func(store.DuelID, int) *rand.Rand
	timing  discord.Timing
	// unlimited turns off the limits on requests and presses.
	unlimited bool
	// firstRetry and deferAfter are the pause after a failed card, and how long a reply may take before it is deferred.
	firstRetry, deferAfter time.Duration
	// handlerTimeout bounds a handler's wait for its turn at the database.
	handlerTimeout time.Duration
}

func realEnvironment() environment {
	return environment{
		now:     time.Now,
		dice:    rules.RandomDice{Rand: rules.Unpredictable()},
		npcRand: func(store.DuelID, int) *rand.Rand { return rules.Unpredictable() },
		timing:  discord.DefaultTiming(), firstRetry: 250 * time.Millisecond, deferAfter: 1500 * time.Millisecond, handlerTimeout: time.Minute,
	}
}

// Bot is one run of duelbot.
type Bot struct {
	config Config
	env    environment
	log    *slog.Logger

	client    *discord.Client
	duels     *duel.Service
	commands  map[string]command
	router    *router
	publisher *publisher
	sweeper   *sweeper
	metrics   *metrics
}

// New returns a bot that is ready to Run.
func New(config Config) *Bot { return newBot(config, realEnvironment()) }

func newBot(config Config, env environment) *Bot {
	b := &Bot{config: config, env: env, log: config.Log, metrics: newMetrics()}
	b.client = discord.NewClient(discord.Config{Token: config.Token, APIURL: config.APIURL, Unpaced: env.unlimited})
	b.duels = duel.New(duel.Config{
		DB: config.DB, Now: env.now, Dice: env.dice, NPCRand: env.npcRand,
		Changed: func(id store.DuelID) { b.publisher.wake(id) },
		Due:     func() { b.sweeper.wake() },
	})
	b.router, b.publisher, b.sweeper = newRouter(b), newPublisher(b), newSweeper(b)
	b.commands = map[string]command{}
	for _, c := range b.commandList() {
		b.commands[c.path] = c
	}
	return b
}

// drainTime is how long a stopping bot goes on sending cards. Any that are left follow at the next start.
const drainTime = 3 * time.Second

// Run serves until the context ends, and then finishes what it has begun. It can be called once.
func (b *Bot) Run(ctx context.Context) error {
	defer b.client.Close()
	advice, err := b.introduce(ctx)
	if err != nil {
		if ctx.Err() != nil {
			return nil
		}
		return err
	}
	shards := cmp.Or(b.config.Shards, advice.Shards)
	stopSweeper := b.sweeper.start(shards)
	if err = b.publisher.catchUp(ctx); err == nil {
		gateway := &discord.Gateway{
			Client: b.client, Log: b.log, Timing: b.env.timing, Shards: shards, Concurrency: advice.Limit.Concurrency,
			Dispatch: func(index int, event *discordgo.Event) {
				b.router.dispatch(store.Shard{Index: index, Count: shards}, event)
			},
			Connected: b.sweeper.connected,
		}
		err = gateway.Run(ctx)
	}
	b.log.Info("stopping")
	b.router.drain()
	stopSweeper()
	b.publisher.drain(drainTime)
	return errors.Join(err, b.duels.Scrub(context.WithoutCancel(ctx)))
}

// invitePermissions is what the invite link asks for.
const invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionEmbedLinks |
	discordgo.PermissionAttachFiles | discordgo.PermissionSendMessagesInThreads | discordgo.PermissionCreatePublicThreads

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
	warn := func(err error, _ time.Duration) { b.log.Warn("cannot reach Discord yet", "cause", err) }
	pauses := discord.Doubling(b.env.firstRetry, time.Minute)
	return backoff.Retry(ctx, try, backoff.WithBackOff(pauses), backoff.WithMaxTries(tries), backoff.WithNotify(warn))
}

func (b *Bot) register(ctx context.Context) error {
	application, err := b.client.Application(ctx)
	if err != nil {
		return fmt.Errorf("asking for the application: %w", err)
	}
	invite := fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, invitePermissions)
	err = b.client.Register(ctx, application, string(b.config.Guild), definitions(b.commandList()))
	switch {
	case err != nil && b.config.Guild != "" && discord.FailureOf(err).Status == http.StatusForbidden:
		return fmt.Errorf("the bot is not in guild %s yet; invite it with %s and start it again: %w", b.config.Guild, invite, err)
	case err != nil:
		return fmt.Errorf("registering the commands: %w", err)
	case b.config.Registered != nil:
		b.config.Registered(invite)
	}
	return nil
}

// Export hands over the record of one finished match or, for 0, of each in order of number.
func Export(ctx context.Context, db *store.DB, id store.DuelID, each func(match.Record) error) error {
	return duel.Export(ctx, db, id, each)
}

// Package bot runs duelbot on Discord. It wires together the packages below
// it, which docs/architecture.md describes. The log in SQLite is the match;
// what is sent to Discord only displays it.
package bot

import (
	"cmp"
	"context"
	"log/slog"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/command"
	"duelbot/bot/deliver"
	"duelbot/bot/deliver/panels"
	"duelbot/bot/deliver/sweep"
	"duelbot/bot/discord"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/metrics"
	"duelbot/bot/service/encounter"
	"duelbot/bot/service/guild"
	"duelbot/bot/service/history"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/play"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/tournament"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/server"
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
	Guild server.GuildID
	// Shards is how many gateway shards to run. The default is as many as Discord advises.
	Shards int
	DB     *store.DB
	Log    *slog.Logger
	// Seed, unless it is 0, makes the dice and the NPCs repeat themselves. Only the demo may set it.
	Seed uint64
	// Registered, if set, is handed the invite link once the commands are registered.
	Registered func(invite string)
}

// Bot is one run of duelbot.
type Bot struct {
	config Config
	env    environment

	client    *discord.Client
	metrics   *metrics.Metrics
	handlers  *command.Handlers
	router    *command.Router
	publisher *deliver.Publisher
	panels    *panels.Keeper
	sweeper   *sweep.Sweeper
	// language gets its links to the commands once those are registered.
	language *atomic.Pointer[lang.Language]
}

// New returns a bot that is ready to Run.
func New(config Config) *Bot {
	env := realEnvironment()
	if config.Seed != 0 {
		env.seedWith(config.Seed)
	}
	return newBot(config, env)
}

// newBot builds the parts, and hands each what it uses.
func newBot(config Config, env environment) *Bot {
	db, mind := config.DB, env.mind
	now := func() duel.Instant { return duel.InstantOf(env.now()) }
	client := discord.NewClient(discord.Config{
		Token: config.Token, APIURL: config.APIURL,
		Unpaced: env.unpaced, Roots: env.roots, Dialer: env.dialer, Timing: env.timing,
	})
	language := new(atomic.Pointer[lang.Language])
	language.Store(&env.language)
	currentLanguage := func() lang.Language { return *language.Load() }
	counts, budget := metrics.New(), env.newBudget()

	oddsmaker := odds.New(db, mind, env.oddsLimits, budget)
	duels := &play.Service{DB: db, Now: now, Dice: env.dice, Mind: mind, Oddsmaker: oddsmaker, NPCRand: env.npcRand}
	duels.Sheets = &sheets.Service{DB: db, Now: now, Appraiser: cmp.Or[sheets.Appraiser](env.appraiser, oddsmaker)}
	duels.AllowReopening = tournament.AllowReopening
	tournaments := &tournament.Service{DB: db, Now: now, Play: duels, Lots: env.lots}
	guilds := &guild.Service{DB: db, Now: now, Dice: env.dice, ForgetInTournaments: tournaments.Forget}
	keeper := panels.New(panels.Config{
		Now: env.now, Log: config.Log, Language: currentLanguage, PanelSince: duels.PanelSince,
	})
	publisher := deliver.New(deliver.Config{
		DB:           db,
		Now:          now,
		Channels:     client,
		Log:          config.Log,
		Metrics:      counts,
		Language:     currentLanguage,
		Paint:        env.paint,
		FirstRetry:   env.firstRetry,
		EditPatience: env.editPatience,
		Budget:       budget,
		Moved:        keeper.Wake,
	})
	sweeper := sweep.New(sweep.Config{
		DB:          db,
		Play:        duels,
		Guilds:      guilds,
		Tournaments: tournaments,
		Now:         env.now,
		Log:         config.Log,
		LongestGap:  env.longestGap,
		Budget:      budget,
		Postponed:   publisher.Wake,
		VacuumBegan: env.vacuumBegan,
	})
	wake := func(changes duel.Changes) {
		if changes.BotMustMove || changes.MovesTournament() {
			sweeper.Wake()
		}
		if changes.CardIsBehind {
			publisher.Wake(changes.After.ID)
		}
		if changes.PanelsAreBehind {
			keeper.Wake(changes.After.ID, changes.After.Rev)
		}
		if changes.Choices != (duel.ChoiceSeqs{}) {
			keeper.NoteChoices(changes.After.ID, changes.Choices)
		}
	}
	saved := func(changes duel.Changes) { publisher.AfterAnswer(changes.After.ID, func() { wake(changes) }) }
	duels.Saved, guilds.Saved, tournaments.Saved = saved, saved, publisher.WakeBoard
	duels.AwaitCard, duels.RetryCard, tournaments.AwaitBoard = publisher.AwaitCard, publisher.Retry, publisher.AwaitBoard

	handlers := &command.Handlers{
		Play:        duels,
		Sheets:      duels.Sheets,
		History:     &history.Service{DB: db, TellCounters: rulesets.TellCounters()},
		Oddsmaker:   oddsmaker,
		Encounters:  &encounter.Service{DB: db, Now: duels.Now, Play: duels, Oddsmaker: oddsmaker},
		Guilds:      guilds,
		Tournaments: tournaments,
		Cards:       publisher,
	}
	router := command.NewRouter(command.RouterConfig{
		Handlers:    handlers,
		Client:      client,
		Panels:      keeper,
		Log:         config.Log,
		Metrics:     counts,
		Language:    currentLanguage,
		Welcomes:    env.welcomes,
		WithinLimit: env.withinLimit,
		Budget:      budget,
		DeferAfter:  env.deferAfter,
		Timeout:     env.handlerTimeout,
		WithTimeout: db.WithTimeout,
	})
	return &Bot{
		config:    config,
		env:       env,
		client:    client,
		metrics:   counts,
		handlers:  handlers,
		router:    router,
		publisher: publisher,
		panels:    keeper,
		sweeper:   sweeper,
		language:  language,
	}
}

// drainTime is how long a stopping bot goes on sending cards. Any that are left follow at the next start.
const drainTime = 3 * time.Second

// stopVacuumTime is how long it may then spend on a VACUUM. That is within the systemd unit's TimeoutStopSec.
const stopVacuumTime = 4 * time.Minute

// Run serves until the context ends, and then finishes what it has begun. It can be called once.
func (b *Bot) Run(ctx context.Context) error {
	defer b.client.Close()
	learned, err := b.introduce(ctx)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	stopProbing := b.client.Probe(b.env.timing.Probe)
	defer stopProbing()
	stopRemoving := b.startRemovingStaleCommands(learned)
	defer stopRemoving()
	shards := cmp.Or(b.config.Shards, learned.advice.Shards)
	stopSweeper := b.sweeper.Start(shards)
	err = b.serve(ctx, shards, learned.advice.Limit.Concurrency)

	b.config.Log.Info("stopping")
	b.router.Drain()
	stopSweeper()
	b.publisher.Drain(drainTime)
	b.panels.Stop()
	if err == nil {
		b.vacuumAtStop()
	}
	return err
}

// vacuumAtStop does not fail the stop. A VACUUM that is still owed is left to the next run.
func (b *Bot) vacuumAtStop() {
	ctx, cancel := context.WithTimeout(context.Background(), stopVacuumTime)
	defer cancel()
	if err := b.sweeper.VacuumIfOwed(ctx); err != nil {
		b.config.Log.Warn("VACUUM failed, so erased data is not cleared yet", "cause", err)
	}
}

// serve sends what an earlier run left unsent, and then keeps the gateway connected.
func (b *Bot) serve(ctx context.Context, shards, concurrency int) error {
	if err := b.publisher.CatchUp(ctx); err != nil {
		return err
	}
	gateway := &discord.Gateway{
		Client:      b.client,
		Log:         b.config.Log,
		Timing:      b.env.timing,
		Shards:      shards,
		Concurrency: concurrency,
		Connected:   b.sweeper.Connected,
		Interact: func(interaction *discord.Interaction) {
			b.sweeper.NoteInteraction()
			b.router.Interact(interaction)
		},
		Dispatch: func(index int, event *discordgo.Event) {
			b.router.Dispatch(store.Shard{Index: index, Count: shards}, event)
		},
	}
	return gateway.Run(ctx)
}

// Export hands over the record of one finished match or, for 0, of each in order of number.
func Export(ctx context.Context, db *store.DB, id duel.ID, each func(match.Record) error) error {
	past := history.Service{DB: db}
	return past.Export(ctx, id, each)
}

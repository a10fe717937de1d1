package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"duelbot/bot"
	"duelbot/bot/demo"
	"duelbot/bot/standin"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

const anyLocalPort = "127.0.0.1:0"

func demoCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "demo", Short: "Try the bot on a local stand-in for Discord", Args: cobra.NoArgs}
	// This flag hides the setting of the same name, which is the real bot's database.
	database := cmd.Flags().String("database", "", "keep the demo's data in this SQLite file (default: keep nothing)")
	address := cmd.Flags().String("listen", anyLocalPort, "the page's address, on loopback")
	auto := cmd.Flags().Bool("auto", false, "have two scripted players fight one duel, and print it")
	defaultRules := match.RuleSets()[0]
	ruleSet := cmd.Flags().String("rules", string(defaultRules), "the rule set for --auto")
	seed := cmd.Flags().Uint64("seed", 0, "any number but 0 makes the dice and the NPCs the same in each run")
	language := addLanguageFlag(cmd, "the server's language to begin with")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := rules.CheckOneOf("--rules", rules.Name(*ruleSet), match.RuleSets()); err != nil {
			return wrongCall{err}
		}
		if !isHostPort(*address) || !demo.IsLoopback(*address) {
			return wrongCall{errors.New("--listen must be a loopback address with a port, such as 127.0.0.1:8080: " +
				"the demo has no login")}
		}
		if cmd.Flags().Changed("database") && *database == "" {
			return wrongCall{errors.New("--database must be a file's path")}
		}
		return withDemoBot(cmd, *database, *seed, func(ctx context.Context, table *demo.Table) error {
			if err := table.SetLocale(demoLanguage(language.code).Locale); err != nil {
				return err
			}
			if *auto {
				return table.Play(ctx, *ruleSet, cmd.OutOrStdout())
			}
			return servePage(ctx, cmd, *address, *database, table, func(string) {})
		})
	}
	return cmd
}

// servePage serves the demo's page until the context ends. It calls ready with the page's address.
func servePage(
	ctx context.Context, cmd *cobra.Command, address, database string, table *demo.Table, ready func(page string),
) error {
	bound, stop, err := listen(address, table.Handler())
	if err != nil {
		return err
	}
	defer stop()
	kept := "nothing is kept without --database"
	if database != "" {
		kept = "its data is kept in " + database
	}
	page := "http://" + bound + "/"
	fmt.Fprintln(cmd.OutOrStdout(), page)
	ready(page)
	fmt.Fprintf(cmd.ErrOrStderr(), "Open that address in a browser. Ctrl-C stops the demo, and %s.\n", kept)
	<-ctx.Done()
	return nil
}

// withDemoBot runs the real bot against a stand-in, for as long as use takes.
// Without a path, its database is temporary.
func withDemoBot(
	cmd *cobra.Command, path string, seed uint64, use func(context.Context, *demo.Table) error,
) (err error) {
	if path == "" {
		var folder string
		folder, err = os.MkdirTemp("", "duelbot-demo-")
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, removeFolderOfFiles(folder)) }()
		path = filepath.Join(folder, "demo.db")
	}
	db, err := openDemoDatabase(cmd.Context(), path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	kept, err := beginDemoRun(cmd.Context(), db, path)
	if err != nil {
		return fmt.Errorf("database %s: %w", path, err)
	}
	server, err := standin.Start(standin.Config{IDsUsed: kept.idsUsed})
	if err != nil {
		return err
	}
	defer server.Close() //nolint:errcheck // The stand-in holds nothing that must be kept.
	var languages []demo.Language
	for _, code := range lang.Codes() {
		languages = append(languages, demoLanguage(code))
	}
	table := demo.NewTable(server, languages)
	// The threads come before the bot, which begins by sending the cards that the last run left unsent.
	restoreThreads(server, kept)

	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	group.Go(func() error {
		return bot.New(bot.Config{Token: standin.Token, APIURL: server.URL(), DB: db, Log: log, Seed: seed}).Run(ctx)
	})
	group.Go(func() error {
		defer stop()
		if err := server.Await(ctx, func() bool { return server.Connected() > 0 }); err != nil {
			return err
		}
		if err := setUpTable(ctx, table, kept); err != nil {
			return err
		}
		return use(ctx, table)
	})
	return group.Wait()
}

func demoLanguage(code lang.Code) demo.Language {
	return demo.Language{Name: code.Vocabulary().Name, Locale: code.Vocabulary().Locales[0]}
}

// restoreThreads makes again the threads in which duels and tournaments are still going on.
func restoreThreads(discord *standin.Server, kept keptDemo) {
	restore := func(thread, parent server.ChannelID, name string) {
		isThread := func(c standin.Channel) bool { return c.ID == string(thread) }
		if !slices.ContainsFunc(discord.Channels(), isThread) {
			discord.PutChannel(standin.Channel{ID: string(thread), Guild: demo.GuildID, Parent: string(parent), Name: name})
		}
	}
	for _, duel := range kept.duels {
		restore(duel.Channel, duel.Home, fmt.Sprintf("Duel #%d", duel.ID))
	}
	for _, tournament := range kept.tournaments {
		restore(tournament.Channel, tournament.Home, fmt.Sprintf("Tournament #%d", tournament.ID))
	}
}

// setUpTable names the GM role in a new database, and brings back the boards and cards of a kept one.
func setUpTable(ctx context.Context, table *demo.Table, kept keptDemo) error {
	if !kept.hasHouseRules {
		if err := table.SetGMRole(ctx); err != nil {
			return err
		}
	}
	for _, tournament := range kept.tournaments {
		if err := table.RedrawBoard(ctx, string(tournament.Channel), int64(tournament.ID)); err != nil {
			return err
		}
	}
	for _, duel := range kept.duels {
		if err := table.Redraw(ctx, string(duel.Channel), int64(duel.ID)); err != nil {
			return err
		}
	}
	return nil
}

package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"duelbot/bot"
	"duelbot/bot/demo"
	"duelbot/bot/standin"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

func demoCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "demo", Short: "Try the bot on a local stand-in for Discord", Args: cobra.NoArgs}
	address := cmd.Flags().String("listen", "127.0.0.1:0", "the page's address, on loopback")
	auto := cmd.Flags().Bool("auto", false, "have two scripted players fight one duel, and print it")
	defaultRules := match.RuleSets()[0]
	ruleSet := cmd.Flags().String("rules", string(defaultRules), "the rule set for --auto")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := rules.CheckOneOf("--rules", rules.Name(*ruleSet), match.RuleSets()); err != nil {
			return wrongCall{err}
		}
		if !isHostPort(*address) || !demo.IsLoopback(*address) {
			return wrongCall{errors.New("--listen must be a loopback address with a port, such as 127.0.0.1:8080: " +
				"the demo has no login")}
		}
		return withDemoBot(cmd, func(ctx context.Context, table *demo.Table) error {
			if *auto {
				return table.Play(ctx, *ruleSet, cmd.OutOrStdout())
			}
			return servePage(ctx, cmd, *address, table)
		})
	}
	return cmd
}

// servePage serves the demo's page until the context ends.
func servePage(ctx context.Context, cmd *cobra.Command, address string, table *demo.Table) error {
	bound, stop, err := listen(address, table.Handler())
	if err != nil {
		return err
	}
	defer stop()
	fmt.Fprintf(cmd.OutOrStdout(), "http://%s/\n", bound)
	fmt.Fprintln(cmd.ErrOrStderr(), "Open that address in a browser. Ctrl-C stops the demo, and nothing is kept.")
	<-ctx.Done()
	return nil
}

// withDemoBot runs the real bot against a stand-in and a temporary database, for as long as use takes.
func withDemoBot(cmd *cobra.Command, use func(context.Context, *demo.Table) error) (err error) {
	folder, err := os.MkdirTemp("", "duelbot-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	db, err := store.Open(cmd.Context(), store.Config{Path: filepath.Join(folder, "demo.db"), Serve: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	server, err := standin.Start(standin.Config{})
	if err != nil {
		return err
	}
	defer server.Close() //nolint:errcheck // The stand-in holds nothing that must be kept.
	table := demo.NewTable(server)

	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	group.Go(func() error {
		return bot.New(bot.Config{Token: standin.Token, APIURL: server.URL(), DB: db, Log: log}).Run(ctx)
	})
	group.Go(func() error {
		defer stop()
		if err := server.Await(ctx, func() bool { return server.Connected() > 0 }); err != nil {
			return err
		}
		return use(ctx, table)
	})
	return group.Wait()
}

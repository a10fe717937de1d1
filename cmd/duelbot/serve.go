package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"duelbot/bot"
	"duelbot/store"
)

const tokenHelp = `Run "duelbot setup", which says how to get one: at ` + bot.Portal + `,
choose New Application, then Bot, then Reset Token. It can also be given in DUELBOT_TOKEN.
To try duelbot without Discord, run: duelbot demo`

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "serve", Short: "Run the bot", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return loadSettingsAndServe(cmd) },
	}
}

func loadSettingsAndServe(cmd *cobra.Command) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	if s.token == "" {
		return errors.New("there is no bot token.\n" + tokenHelp)
	}
	err = serve(cmd, s)
	if errors.Is(err, bot.ErrBadToken) {
		return fmt.Errorf("%w.\n%s", err, tokenHelp)
	}
	return err
}

func serve(cmd *cobra.Command, s settings) (err error) {
	if err := keepTemporaryFilesBeside(s.database); err != nil {
		return err
	}
	db, err := store.Open(context.WithoutCancel(cmd.Context()), store.Config{Path: s.database, Serve: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	log := s.logger(cmd)
	b := bot.New(bot.Config{
		Token:  s.token,
		APIURL: s.apiURL,
		Guild:  s.guild,
		Shards: s.shardCount,
		DB:     db,
		Log:    log,
		Registered: func(invite string) {
			fmt.Fprintln(cmd.OutOrStdout(), "Invite the bot to a server:", invite)
			reassure(cmd, "The bot has started. Leave this window open, and type /duel menu in Discord. Ctrl-C stops it.")
		},
	})
	if s.httpListen != "" {
		address, stop, err := listen(s.httpListen, b.Handler())
		if err != nil {
			return fmt.Errorf("setting http_listen: %w", err)
		}
		defer stop()
		log.Info("serving /healthz and /metrics", "address", address)
	}
	log.Info("starting", "version", version())
	return b.Run(cmd.Context())
}

// keepTemporaryFilesBeside has SQLite make a VACUUM's copy of the database on the database's own volume,
// which is encrypted, unless the operator has named a folder.
func keepTemporaryFilesBeside(database string) error {
	if target, err := filepath.EvalSymlinks(database); err == nil {
		database = target
	}
	return os.Setenv(sqliteTemporaryFolder, cmp.Or(os.Getenv("SQLITE_TMPDIR"), filepath.Dir(database)))
}

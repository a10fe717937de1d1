package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot"
	"duelbot/rules/match"
	"duelbot/store"
)

// withDatabase opens the database beside a bot that may be running.
func withDatabase(cmd *cobra.Command, use func(*store.DB) error) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	db, err := store.Open(cmd.Context(), store.Config{Path: s.database})
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use: "export [MATCH]", Short: "Print finished matches as records, one per line", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var id int64
			if len(args) == 1 {
				var err error
				if id, err = strconv.ParseInt(strings.TrimPrefix(args[0], "#"), 10, 64); err != nil || id < 1 {
					return wrongCall{fmt.Errorf("MATCH must be a duel's number, from 1, not %q", args[0])}
				}
			}
			lines := json.NewEncoder(cmd.OutOrStdout())
			err := withDatabase(cmd, func(db *store.DB) error {
				return bot.Export(cmd.Context(), db, store.DuelID(id), func(record match.Record) error { return lines.Encode(record) })
			})
			if id == 0 && errors.Is(err, store.ErrNoDatabase) {
				fmt.Fprintln(cmd.ErrOrStderr(), "duelbot: nothing to export:", err)
				return nil
			}
			return err
		},
	}
}

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/store"
)

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export [MATCH]",
		Short: "Print finished matches as records, one per line",
		Args:  cobra.MaximumNArgs(1),
		RunE:  export,
	}
}

func export(cmd *cobra.Command, args []string) error {
	var id duel.ID // 0 stands for every duel.
	if len(args) == 1 {
		number, err := strconv.ParseInt(strings.TrimPrefix(args[0], "#"), 10, 64)
		if err != nil || number < 1 {
			return wrongCall{fmt.Errorf("MATCH must be a duel's number, from 1, not %q", args[0])}
		}
		id = duel.ID(number)
	}
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	db, err := store.Open(cmd.Context(), store.Config{Path: s.database})
	if err != nil {
		return err
	}
	lines := json.NewEncoder(cmd.OutOrStdout())
	err = bot.Export(cmd.Context(), db, id, func(record match.Record) error { return lines.Encode(record) })
	if err = errors.Join(err, db.Close()); err != nil || id != 0 {
		return err
	}
	// A whole export is how a backup is checked, so it must also notice damage outside the duels.
	// The check comes last, so that the records of a damaged file can still be saved.
	if _, err := store.Check(cmd.Context(), s.database); err != nil {
		return fmt.Errorf("database %s: %w", s.database, err)
	}
	return nil
}

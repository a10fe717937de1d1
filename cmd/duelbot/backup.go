package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"duelbot/store"
)

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a new file, also while the bot runs",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// A backup is the way back from an upgrade, so it must not be one.
			return withDatabase(cmd, store.Config{AsItIs: true}, func(db *store.DB) error {
				if args[0] == "-" {
					return printBackup(cmd, db)
				}
				return db.Backup(cmd.Context(), args[0])
			})
		},
	}
}

// printBackup goes by way of a file, since SQLite cannot write a copy to a stream.
func printBackup(cmd *cobra.Command, db *store.DB) (err error) {
	folder, err := os.MkdirTemp("", "duelbot-backup-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "backup.db")
	if err := db.Backup(cmd.Context(), path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(cmd.OutOrStdout(), file)
	return errors.Join(err, file.Close())
}

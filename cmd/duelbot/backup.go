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
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file for the copy. If its name has spaces, put it in quotes")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return backUp(cmd, args[0]) },
	}
}

func backUp(cmd *cobra.Command, path string) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	if path == "-" {
		return printBackup(cmd, s.database)
	}
	if err := store.Backup(cmd.Context(), s.database, path); err != nil {
		return err
	}
	reassure(cmd, "The backup is saved as "+path+".")
	return nil
}

// printBackup goes by way of a file, since SQLite cannot write a copy to a stream.
func printBackup(cmd *cobra.Command, database string) (err error) {
	folder, err := os.MkdirTemp("", "duelbot-backup-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, removeFolderOfFiles(folder)) }()
	path := filepath.Join(folder, "backup.db")
	if err := store.Backup(cmd.Context(), database, path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	// A closed pipe kills the process, which would leave the copy behind. Where an open file
	// cannot be removed, as on Windows, the deferred call does it.
	_ = removeFolderOfFiles(folder)
	_, err = io.Copy(cmd.OutOrStdout(), file)
	return errors.Join(err, file.Close())
}

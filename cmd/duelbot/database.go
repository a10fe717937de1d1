package main

import (
	"errors"

	"github.com/spf13/cobra"

	"duelbot/store"
)

// withDatabase opens the database beside a bot that may be running.
func withDatabase(cmd *cobra.Command, config store.Config, use func(*store.DB) error) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	config.Path = s.database
	db, err := store.Open(cmd.Context(), config)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

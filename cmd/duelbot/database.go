package main

import (
	"errors"

	"github.com/spf13/cobra"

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

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot"
	"duelbot/rules/server"
)

func doctorCommand() *cobra.Command {
	var channel string
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the set-up without playing, and print a report that is safe to share",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("channel") && (channel == "" || !digits.MatchString(channel)) {
				return wrongCall{fmt.Errorf("--channel %w", mustBe("a channel's id, all digits"))}
			}
			return runDoctor(cmd, server.ChannelID(channel))
		},
	}
	cmd.Flags().StringVar(&channel, "channel", "",
		"post, edit and delete a sample of each public message in the channel of this `ID`")
	return cmd
}

func runDoctor(cmd *cobra.Command, channel server.ChannelID) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return withoutFolder(err, settingsPath(cmd))
	}
	doctor := bot.Doctor{
		Version:  version(),
		Token:    s.token,
		APIURL:   s.apiURL,
		Guild:    s.guild,
		Shards:   s.shardCount,
		Database: s.database,
		Channel:  channel,
	}
	return doctor.Run(cmd.Context(), cmd.OutOrStdout())
}

// withoutFolder keeps an error about the settings file as safe to share as the report.
func withoutFolder(err error, path string) error {
	if !strings.Contains(err.Error(), path) {
		return err
	}
	return errors.New(strings.ReplaceAll(err.Error(), path, filepath.Base(path)))
}

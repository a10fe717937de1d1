package main

import (
	"fmt"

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
			s, err := loadSettings(cmd)
			if err != nil {
				return err
			}
			doctor := bot.Doctor{
				Version:  version(),
				Token:    s.token,
				APIURL:   s.apiURL,
				Guild:    s.guild,
				Shards:   s.shardCount,
				Database: s.database,
				Channel:  server.ChannelID(channel),
			}
			return doctor.Run(cmd.Context(), cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringVar(&channel, "channel", "",
		"post, edit and delete a sample of each public message in the channel of this `ID`")
	return cmd
}

package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/sim"
)

func tuneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tune FILE --difficulty D",
		Short: "Print a record's setup with side 1 fitted to a difficulty",
		Args:  cobra.ExactArgs(1),
		Long:  "Print a record's setup with side 1 fitted to a difficulty.\n\nDifficulties:",
	}
	for _, difficulty := range sim.Difficulties() {
		cmd.Long += fmt.Sprintf("\n  %-10s side 0 wins %.0f%%", difficulty, 100*difficulty.Chance())
	}
	cmd.Long += stylesHelp()

	wanted := cmd.Flags().String("difficulty", "", "easy, fair, hard or deadly")
	plays := cmd.Flags().StringSlice("play", nil, "a style for each seat (default: all veteran)")
	cobra.CheckErr(cmd.MarkFlagRequired("difficulty"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		difficulty, err := sim.ParseDifficulty(*wanted)
		if err != nil {
			return wrongCall{err}
		}
		record, err := readFile(cmd, args[0], match.ParseRecord)
		if err != nil {
			return err
		}
		styles, err := readStyles(*plays, record.Setup, npc.Veteran)
		if err != nil {
			return err
		}
		warnOfUnusedFaces(cmd, record.Setup)
		return tune(cmd, sim.Run{Setup: record.Setup, Styles: styles}, difficulty)
	}
	return cmd
}

func tune(cmd *cobra.Command, run sim.Run, difficulty sim.Difficulty) error {
	var seats [2]rules.Seats
	for seat, fighter := range run.Setup.Fighters {
		if fighter.Side <= 1 {
			seats[fighter.Side] = seats[fighter.Side].With(rules.Seat(seat))
		}
	}
	for side := range seats {
		if seats[side] == 0 {
			return fmt.Errorf("tune fits side 1 to side 0, and nobody is on side %d", side)
		}
	}
	tuned, err := sim.Tuning{Run: run, Difficulty: difficulty, Party: 0, Foes: seats[1]}.Tune(cmd.Context())
	if err != nil {
		return err
	}
	if !tuned.Reached {
		fmt.Fprintf(cmd.ErrOrStderr(),
			"duelbot: %s (%.0f%%) cannot be reached. At the nearest, side 0 wins about %.0f%%, and %.0f%% are draws.\n",
			difficulty, 100*difficulty.Chance(), 100*tuned.Wins, 100*tuned.Draws)
	}
	return json.NewEncoder(cmd.OutOrStdout()).Encode(match.Record{Setup: tuned.Setup})
}

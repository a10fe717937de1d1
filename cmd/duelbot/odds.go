package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/sim"
)

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds FILE",
		Short: "Work out each side's chances for a record's setup",
		Args:  cobra.ExactArgs(1),
	}
	cmd.Long = cmd.Short + "." + stylesHelp()

	asJSON := addJSONFlag(cmd)
	plays := cmd.Flags().StringSlice("play", nil, "a style for each seat (default: all master)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		record, err := readFile(cmd, args[0], match.ParseRecord)
		if err != nil {
			return err
		}
		styles, err := readStyles(*plays, record.Setup, npc.Master)
		if err != nil {
			return err
		}
		warnOfUnusedFaces(cmd, record.Setup)
		odds, err := sim.Question{Setup: record.Setup, Styles: styles}.Odds(cmd.Context())
		if err != nil {
			return err
		}
		return report(cmd, *asJSON, odds, func(out io.Writer) { tellOdds(out, record.Setup, styles, odds) })
	}
	return cmd
}

// sideName returns a side with its fighters, or "" for one that has none.
func sideName(setup match.Setup, side rules.Side) string {
	var members []string
	for seat, name := range namesOf(setup.Fighters) {
		if setup.Fighters[seat].Side == side {
			members = append(members, name)
		}
	}
	if members == nil {
		return ""
	}
	return fmt.Sprintf("Side %d (%s)", side, lang.English().List(members))
}

func tellOdds(out io.Writer, setup match.Setup, styles []npc.Style, odds sim.Odds) {
	players, opening := "master against master", "Best opening"
	if slices.ContainsFunc(styles, func(style npc.Style) bool { return style != npc.Master }) {
		players, opening = "these styles", "Opening"
	}
	if len(setup.Fighters) > 2 {
		opening = "Opening" // A group is not solved, so its master's play is not known to be the best.
	}
	if odds.Exact {
		fmt.Fprintln(out, "Exact, under best play.")
	} else {
		fmt.Fprintf(out, "Simulated, not exact: %d matches of %s, margin ±%.1f points at 95%%.\n",
			odds.Matches, players, 100*odds.Margin)
	}
	for i, side := range odds.Sides {
		if name := sideName(setup, side); name != "" {
			fmt.Fprintf(out, "%s wins %.1f%%\n", name, 100*odds.Wins[i])
		}
	}
	fmt.Fprintf(out, "Draw %.1f%%\n", 100*odds.Draw)
	fmt.Fprintf(out, "Score of side 0: %.4f\n", odds.Score)
	length := story.CountRounds(lang.English(), rulesets.Must(setup.Rules), odds.RoundsMedian)
	fmt.Fprintf(out, "Median length: %s\n", length)
	if odds.OpeningNote != "" {
		fmt.Fprintln(out, odds.OpeningNote)
	}
	for seat, name := range namesOf(setup.Fighters) {
		var shares []string
		for _, share := range odds.Opening[seat] {
			shares = append(shares, fmt.Sprintf("%s %.0f%%", share.Move, 100*share.Chance))
		}
		if shares != nil {
			fmt.Fprintf(out, "%s for %s: %s\n", opening, name, strings.Join(shares, ", "))
		}
	}
}

package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/sim"
)

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds FILE",
		Short: "Work out each side's chances for a record's setup",
		Args:  cobra.ExactArgs(1),
	}
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		record, err := readFile(cmd, args[0], match.ParseRecord)
		if err != nil {
			return err
		}
		odds, err := sim.Question{Setup: record.Setup}.Odds(cmd.Context())
		if err != nil {
			return err
		}
		return report(cmd, *asJSON, odds, func(out *strings.Builder) { tellOdds(out, record.Setup, odds) })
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
	return fmt.Sprintf("Side %d (%s)", side, story.List(members))
}

func tellOdds(out *strings.Builder, setup match.Setup, odds sim.Odds) {
	if odds.Exact {
		fmt.Fprintln(out, "Exact, under best play.")
	} else {
		fmt.Fprintf(out, "Simulated, not exact: %d matches of master against master, margin ±%.1f points at 95%%.\n",
			odds.Matches, 100*odds.Margin)
	}
	for i, side := range odds.Sides {
		if name := sideName(setup, side); name != "" {
			fmt.Fprintf(out, "%s wins %.1f%%\n", name, 100*odds.Wins[i])
		}
	}
	round := strings.ToLower(story.RoundName(setup.Rules))
	fmt.Fprintf(out, "Draw %.1f%%\n", 100*odds.Draw)
	fmt.Fprintf(out, "Score of side 0: %.4f\n", odds.Score)
	fmt.Fprintf(out, "Median length: %s\n", story.Count(odds.RoundsMedian, round))
	if note := ruleSets[setup.Rules].openingNote; note != "" {
		fmt.Fprintln(out, note)
	}
	for seat, name := range namesOf(setup.Fighters) {
		var shares []string
		for _, share := range odds.Opening[seat] {
			shares = append(shares, fmt.Sprintf("%s %.0f%%", share.Move, 100*share.Chance))
		}
		if shares != nil {
			fmt.Fprintf(out, "Best opening for %s: %s\n", name, strings.Join(shares, ", "))
		}
	}
}

package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/story"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/sim"
)

func simCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim FILE --play A,B",
		Short: "Play many matches of a record's setup, one style per seat",
		Args:  cobra.ExactArgs(1),
	}
	cmd.Long = cmd.Short + "." + stylesHelp()

	var run sim.Run
	asJSON := addJSONFlag(cmd)
	plays := cmd.Flags().StringSlice("play", nil, "a style for each seat")
	cmd.Flags().IntVarP(&run.Matches, "matches", "n", 10000, "how many to play")
	cmd.Flags().Uint64Var(&run.Seed, "seed", 1, "the same seed gives the same result")
	cobra.CheckErr(cmd.MarkFlagRequired("play"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		record, err := readFile(cmd, args[0], match.ParseRecord)
		if err != nil {
			return err
		}
		warnOfUnusedFaces(cmd, record.Setup)
		run.Setup = record.Setup
		run.Styles, err = readStyles(*plays, record.Setup, npc.Master)
		if err != nil {
			return err
		}
		if err := run.Check(); err != nil {
			return wrongCall{err}
		}
		if term.IsTerminal(int(os.Stderr.Fd())) {
			bar := progressbar.NewOptions(run.Matches, progressbar.OptionSetWriter(os.Stderr),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
			run.Progress = func(played int) { _ = bar.Add(played) }
		}
		result, err := run.Play(cmd.Context())
		if err != nil {
			return err
		}
		return report(cmd, *asJSON, result, func(out io.Writer) { tellRun(out, record.Setup, result) })
	}
	return cmd
}

// percent returns the part as a percentage of the whole. A whole of 0 counts as 1.
func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

func tellRun(out io.Writer, setup match.Setup, r sim.Report) {
	fmt.Fprintf(out, "%d matches, seed %d\n", r.Matches, r.Seed)
	for i, side := range r.Sides {
		if name := sideName(setup, side); name != "" {
			fmt.Fprintf(out, "%s wins %d: %.1f%% (95%% interval %.1f to %.1f)\n",
				name, r.Wins[i], percent(r.Wins[i], r.Matches), 100*r.Intervals[i][0], 100*r.Intervals[i][1])
		}
	}
	fmt.Fprintf(out, "Draws %d: %.1f%%\n", r.Draws, percent(r.Draws, r.Matches))
	round := story.RoundName(lang.English(), rulesets.Must(setup.Rules))
	fmt.Fprintf(out, "%ss: mean %.1f, median %d, and four in five take %d to %d\n",
		round, r.Rounds.Mean, r.Rounds.Median, r.Rounds.P10, r.Rounds.P90)
	if len(setup.Fighters) > 2 {
		fmt.Fprintf(out, "Somebody falls in round 1 of %.1f%%\n", percent(r.FirstRoundFalls, r.Matches))
	}
	for seat, name := range namesOf(setup.Fighters) {
		played := r.Seats[seat]
		total := 0
		for _, action := range played.Actions {
			total += action.Used
		}
		fmt.Fprintf(out, "\n%s, as %s\n", name, played.Style)
		for _, action := range played.Actions {
			fmt.Fprintf(out, "  %-8s used %5.1f%%, wins %5.1f%% of those\n",
				action.Action, percent(action.Used, total), percent(action.Won, action.Used))
		}
		if r.HasStaggers {
			fmt.Fprintf(out, "  staggered %.2f times a match\n", percent(played.Staggers, r.Matches)/100)
		}
	}
}

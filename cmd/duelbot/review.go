package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/review"
)

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Show side 0's chances round by round in a record of two fighters, and what decided it",
		Args:  cobra.ExactArgs(1),
		Example: "  duelbot export 7 | duelbot review -\n" +
			"  duelbot review duel-7.json --chart chances.png",
	}
	asJSON := addJSONFlag(cmd)
	chartPath := cmd.Flags().String("chart", "", "draw the chances into this PNG `file`")
	themeFlag := cmd.Flags().String("theme", "", "name the moves as this stock `theme` does, or that of a file")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *chartPath == "-" || sameFile(*chartPath, args[0]) {
			return wrongCall{errors.New("--chart needs a file of its own")}
		}
		record, err := readFile(cmd, args[0], match.ParseRecord)
		if err != nil {
			return err
		}
		theme, err := themeNamed(cmd, *themeFlag)
		if err != nil {
			return err
		}
		reviewed, err := reviewQuestion(record).Review(cmd.Context())
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		n := story.Narrator{Names: namesOf(record.Fighters), Theme: theme, Rules: rulesets.Must(record.Rules)}
		if *chartPath != "" {
			round := story.RoundName(lang.English(), n.Rules)
			picture := chart.Chances{RoundName: round, Name: n.Names[reviewed.Seat], Review: reviewed}
			if err := saveChances(picture, *chartPath); err != nil {
				return err
			}
		}
		return report(cmd, *asJSON, reviewed, func(out io.Writer) { tellReview(out, n, reviewed) })
	}
	return cmd
}

// reviewQuestion asks for the score of the lower side. Whoever has a record knows every secret in it.
func reviewQuestion(record match.Record) review.Question {
	question := review.Question{Record: record, Audience: rules.Audience{Seats: rules.SeatsOf(0, 1), GM: true}}
	if len(record.Fighters) == 2 && record.Fighters[1].Side < record.Fighters[0].Side {
		question.Seat = 1
	}
	return question
}

func saveChances(picture chart.Chances, path string) error {
	png, err := picture.PNG()
	if err != nil {
		return err
	}
	return os.WriteFile(path, png, 0o644)
}

func tellReview(out io.Writer, n story.Narrator, reviewed review.Review) {
	text := n.Review(reviewed)
	fmt.Fprintf(out, "%s\n%s\n\n", text.Summary, text.Accuracy)
	for round, score := range reviewed.Chances {
		label := fmt.Sprint(n.RoundName(), " ", round)
		if round == 0 {
			label = "Start"
		}
		bar := strings.Repeat("#", int(40*score+0.5))
		fmt.Fprintln(out, strings.TrimSpace(fmt.Sprintf("%-12s %5.1f%% %s", label, 100*score, bar)))
	}
	for _, point := range text.TurningPoints {
		fmt.Fprintf(out, "\n%s\n%s\n", point.Heading, strings.Join(point.Lines, "\n"))
	}
}

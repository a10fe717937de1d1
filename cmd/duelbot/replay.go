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
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// replayed is a record and what came of it.
type replayed struct {
	match.Record
	events   []rules.Event
	states   []match.Match
	theme    *theme.Theme
	language lang.Language
}

func replay(file []byte) (replayed, error) {
	record, err := match.ParseRecord(file)
	if err != nil {
		return replayed{}, err
	}
	turns, err := record.Replay()
	if err != nil {
		return replayed{}, err
	}
	r := replayed{Record: record}
	for _, turn := range turns {
		r.events = append(r.events, turn.Events...)
		r.states = append(r.states, turn.After)
	}
	return r, nil
}

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Resolve a match record, and tell it round by round",
		Args:  cobra.MaximumNArgs(1),
		Example: "  duelbot export 7 | duelbot replay -\n" +
			"  duelbot replay duel-7.json --theme guns\n" +
			"  duelbot replay duel-7.json --language de\n" +
			"  duelbot replay duel-7.json --chart duel-7.png\n" +
			"  duelbot replay --chart duel-7.json > duel-7.png",
	}
	asJSON := addJSONFlag(cmd)
	chartFlag := cmd.Flags().String("chart", "",
		"draw the fight into this PNG `file`; if it is the only file, it is the record, and the PNG is printed")
	themeFlag := cmd.Flags().String("theme", "", "tell it in this stock `theme`, or in that of a file")
	language := addLanguageFlag(cmd, "tell it in this language")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		recordPath, chartPath, err := replayPaths(args, *chartFlag)
		if err != nil {
			return wrongCall{err}
		}
		r, err := readFile(cmd, recordPath, replay)
		if err != nil {
			return err
		}
		r.language = lang.Of(language.code)
		r.theme, err = themeNamed(cmd, *themeFlag)
		if err != nil {
			return err
		}
		if chartPath != "" {
			if err := r.draw(cmd, chartPath); err != nil {
				return err
			}
		}
		if chartPath == "-" {
			return nil // The PNG has the standard output to itself.
		}
		return report(cmd, *asJSON, r.summary(), r.tell)
	}
	return cmd
}

// replayPaths returns where the record comes from and where the chart goes, which is "" for no chart.
func replayPaths(args []string, chartFlag string) (recordPath, chartPath string, err error) {
	switch {
	case len(args) == 0 && chartFlag == "":
		return "", "", errors.New("name the record's file, or - for standard input")
	case len(args) == 0:
		return chartFlag, "-", nil
	case chartFlag != "-" && sameFile(chartFlag, args[0]):
		return "", "", errors.New("--chart names the record itself, which it would overwrite")
	}
	return args[0], chartFlag, nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func (r replayed) end() match.Match { return r.states[len(r.states)-1] }

func (r replayed) summary() match.Summary {
	summary := r.end().Summary()
	summary.Margin = r.end().Margin(r.Cast())
	return summary
}

func (r replayed) draw(cmd *cobra.Command, path string) error {
	wholeRecord := rules.Audience{GM: true} // Whoever has a record has every sheet in it.
	set := rulesets.Must(r.Rules)
	picture := chart.Match{
		Chart: set, Cast: r.Cast(), States: r.states, Audience: wholeRecord,
		Language: r.language, Theme: r.theme.Over(set.DefaultTheme(r.language.Code())),
	}
	png, err := picture.PNG()
	if err != nil {
		return err
	}
	for seat := range picture.Numbered().All() {
		fmt.Fprintf(cmd.ErrOrStderr(), "In the chart, %s is %s.\n",
			chart.NumberedName(picture.Language, seat), namesOf(picture.Cast)[seat])
	}
	if path != "-" {
		return os.WriteFile(path, png, 0o644)
	}
	_, err = cmd.OutOrStdout().Write(png)
	return err
}

func skillsOf(l lang.Language, fighters []match.Fighter) []string {
	var skills []string
	for _, fighter := range fighters {
		skills = append(skills, printable(l.Vocabulary().Skills.Show(fighter.Sheet.Skill.Name)))
	}
	return skills
}

func weaponsOf(fighters []match.Fighter) []string {
	var weapons []string
	for _, fighter := range fighters {
		weapons = append(weapons, printable(fighter.Sheet.Weapon.Name))
	}
	return weapons
}

func (r replayed) tell(out io.Writer) {
	end := r.end()
	n := story.Narrator{
		Language:       r.language,
		Names:          namesOf(r.Cast()),
		Skills:         skillsOf(r.language, r.Cast()),
		Weapons:        weaponsOf(r.Cast()),
		Theme:          r.theme,
		Lineup:         end.Lineup(),
		Quote:          printable,
		Rules:          rulesets.Must(r.Rules),
		Until:          r.Options.Until,
		Goal:           r.Options.Goal,
		IsSingleStrike: r.Options.IsSingleStrike(),
		Variant:        int(max(r.Number%1e9, 0)), // A file may give any number, also a negative or a huge one.
	}
	fmt.Fprintf(out, "%s: %s\n", r.Rules, n.List(n.Names[:len(r.Fighters)]))
	if r.Stakes != "" {
		fmt.Fprintln(out, n.Say("replay.stakes", lang.Text("Stakes", printable(r.Stakes))))
	}
	for _, told := range n.Tell(r.events) {
		fmt.Fprintln(out)
		if told.Round > 0 {
			fmt.Fprintln(out, strings.TrimSuffix(fmt.Sprint(n.RoundName(), " ", told.Round, " · ", told.Moves), " · "))
		}
		fmt.Fprintln(out, strings.Join(told.Lines, "\n"))
	}
	summary := r.summary()
	ended := match.Ended{Winner: end.Progress().Winner, Why: summary.Ending}
	if aftermath := n.Aftermath(ended, summary.Margin); aftermath != "" {
		fmt.Fprintln(out, aftermath)
	}
	fmt.Fprintln(out)
	r.tellStandings(out, n)
}

// tellStandings says how the record leaves each fighter, and any goal.
func (r replayed) tellStandings(out io.Writer, n story.Narrator) {
	say := func(key lang.Key, values ...lang.Value) { fmt.Fprintln(out, n.Say(key, values...)) }
	summary := r.summary()
	for seat, f := range summary.Fighters {
		name := lang.Text("Fighter", n.Names[seat])
		status := lang.Text("Status", n.Say(lang.KeyOf("replay.status", f.Status)))
		if f.Tokens != nil {
			say("replay.with_tokens", name, status, lang.Number("Tokens", *f.Tokens))
		} else {
			say("replay.with_health", name, status, lang.Number("Health", *f.Health), lang.Number("Pressure", *f.Pressure))
		}
	}
	if goal := r.Options.Goal; goal.IsSet() {
		say(lang.KeyOf("replay.goal", goal.Kind),
			lang.Number("Side", goal.Side), lang.Number("Ticked", summary.Goal.Ticked), lang.Number("Boxes", goal.Boxes))
	}
	if waiting := r.end().Waiting(); waiting != 0 {
		say("replay.unfinished", lang.Text("Fighters", n.All(waiting)))
	}
}

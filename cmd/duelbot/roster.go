package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/sheet"
)

func rosterCommand() *cobra.Command {
	check := &cobra.Command{
		Use:   "check FILE",
		Short: "Read an .xlsx, CSV or TSV file of NPCs as /npc import would",
		Args:  cobra.ExactArgs(1),
	}
	asJSON := addJSONFlag(check)
	includeLeftOut := check.Flags().Bool("include-left-out", false,
		"also read the rows that are unlike the others, such as titles")
	worksheet := check.Flags().String("sheet", "", "read the sheet of this `name` in an .xlsx file")
	language := addLanguageFlag(check, "also find headings, weapons and effects in this language")
	check.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := readFile(cmd, args[0], func(data []byte) (roster.File, error) {
			return roster.Read(roster.Upload{Data: data, Worksheet: *worksheet, Language: language.code})
		})
		if err != nil {
			return err
		}
		if *includeLeftOut {
			file = file.WithLeftOutRows()
		}
		// The notes follow the result. With --json they go to standard error, so that the output is JSON alone.
		notes := notesOn(file)
		if *asJSON {
			fmt.Fprint(cmd.ErrOrStderr(), notes)
		}
		return report(cmd, *asJSON, file.NPCs, func(out io.Writer) {
			for _, npc := range file.NPCs {
				writeNPC(out, npc)
			}
			fmt.Fprintf(out, "%d read.\n%s", len(file.NPCs), notes)
		})
	}
	cmd := &cobra.Command{Use: "roster", Short: "Work with NPC sheets"}
	cmd.AddCommand(check)
	return cmd
}

func notesOn(file roster.File) string {
	var notes strings.Builder
	note := func(text string) { notes.WriteString(printable(text) + "\n") }
	if file.WorksheetNote != "" {
		note(file.WorksheetNote)
	}
	for _, row := range file.LeftOut {
		note("Left out " + row.String())
	}
	if count := file.CountIncludable(); count > 0 {
		note(fmt.Sprintf("--include-left-out reads %d of those as NPCs.", count))
	}
	if file.DefaultHealth != nil {
		note("No health given, so the default: " + strings.Join(file.DefaultHealth, ", "))
	}
	if file.Ignored != nil {
		note("Ignored columns: " + strings.Join(file.Ignored, ", "))
	}
	if warning := file.Warning(); warning != "" {
		note(warning)
	}
	if count := file.CountLikelyHitPoints(match.DefaultSheet().Health); count > 0 {
		note(fmt.Sprintf(`Health is %d or more for %d of these. If those are hit points, head the column "hp".`,
			sheet.MinLikelyHitPoints, count))
	}
	return notes.String()
}

func writeNPC(out io.Writer, npc sheet.Fighter) {
	fmt.Fprintf(out, "%s: %s, %s (effects %s)", npc.Name, npc.Style, npc.Weapon.Name, npc.Weapon.Effects.String())
	for _, number := range npc.Numbers() {
		if number.Stat == rules.HealthStat && npc.Unit == sheet.InHitPoints {
			number.Stat = rules.Stat(roster.HitPointsColumn)
		}
		fmt.Fprintf(out, ", %s %d", number.Stat, *number.Value)
	}
	if skill := npc.Skill; skill.Effect != "" {
		fmt.Fprintf(out, ", skill %s (%s: %s)", skill.Name, skill.On, skill.Effect)
	}
	if npc.FacesAtOnce() > 1 {
		fmt.Fprintf(out, ", faces %d", npc.FacesAtOnce())
	}
	if npc.Vital {
		fmt.Fprint(out, ", vital")
	}
	if npc.Wounds > 0 {
		fmt.Fprintf(out, ", wounds %d", npc.Wounds)
	}
	fmt.Fprintln(out)
}

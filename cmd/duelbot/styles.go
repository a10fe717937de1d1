package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sim"
)

// stylesHelp lists what --play takes, for the end of a command's help.
func stylesHelp() string {
	help := "\n\nStyles:\n"
	for _, style := range npc.Styles() {
		help += fmt.Sprintf("  %-10s %s\n", style, style.Description())
	}
	return help + "  always:X   plays one action or shape, such as always:heavy"
}

// readStyles returns the style of each seat from --play or, without that flag, the usual one for all.
func readStyles(plays []string, setup match.Setup, usual npc.Style) ([]npc.Style, error) {
	if plays == nil {
		return slices.Repeat([]npc.Style{usual}, len(setup.Fighters)), nil
	}
	var styles []npc.Style
	for _, play := range plays {
		style, err := npc.ParsePlay(play, setup.Rules)
		if err != nil {
			return nil, wrongCall{err}
		}
		styles = append(styles, style)
	}
	if err := (sim.Run{Setup: setup, Styles: styles, Matches: 1}).Check(); err != nil {
		return nil, wrongCall{err}
	}
	return styles, nil
}

// warnOfUnusedFaces says when a record gives faces to a fighter, and lacks the option that makes them count.
func warnOfUnusedFaces(cmd *cobra.Command, setup match.Setup) {
	facesSeveral := func(f match.Fighter) bool { return f.Sheet.FacesAtOnce() > 1 }
	isOpenMelee := len(setup.Fighters) > 2 && setup.Options.Melee == pressure.Open
	if isOpenMelee && slices.ContainsFunc(setup.Fighters, facesSeveral) {
		cmd.PrintErrln(`duelbot: faces is ignored, since the record's options do not have "melee": "flank".`)
	}
}

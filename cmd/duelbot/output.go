package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"duelbot/rules/match"
)

func addJSONFlag(cmd *cobra.Command) *bool { return cmd.Flags().Bool("json", false, "print JSON") }

// report prints a result as one line of JSON, or else as text.
func report[T any](cmd *cobra.Command, asJSON bool, result T, text func(out io.Writer)) error {
	if asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	text(out)
	return out.Flush() // This also returns the error of any earlier write.
}

// printable keeps a file's text from acting on the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// namesOf returns the fighters' names for a terminal, with one made up for whoever has none.
func namesOf(fighters []match.Fighter) []string {
	names := make([]string, len(fighters))
	for seat, fighter := range fighters {
		if fighter.Name == "" {
			names[seat] = fmt.Sprint("Fighter ", seat+1)
		} else {
			names[seat] = printable(fmt.Sprintf("%.100s", fighter.Name))
		}
	}
	return names
}

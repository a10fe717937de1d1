package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"duelbot/rules/match"
)

// maxInput is the most that is read of any file.
const maxInput = 8 << 20

// readInput reads a file, or for "-" the standard input.
func readInput(cmd *cobra.Command, path string) ([]byte, error) {
	source := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // It is only read.
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, maxInput+1))
	if len(data) > maxInput {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", path, maxInput>>20)
	}
	return data, err
}

// readFile reads a file with a parser, whose errors get the file's name.
func readFile[T any](cmd *cobra.Command, path string, parse func([]byte) (T, error)) (parsed T, err error) {
	data, err := readInput(cmd, path)
	if err != nil {
		return parsed, err
	}
	if parsed, err = parse(data); err != nil {
		return parsed, fmt.Errorf("%s: %w", path, err)
	}
	return parsed, nil
}

func addJSONFlag(cmd *cobra.Command) *bool { return cmd.Flags().Bool("json", false, "print JSON") }

// report prints a result as one line of JSON, or else as text.
func report[T any](cmd *cobra.Command, asJSON bool, result T, text func(out *strings.Builder)) error {
	if asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	var out strings.Builder
	text(&out)
	_, err := io.WriteString(cmd.OutOrStdout(), out.String())
	return err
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
		if names[seat] = printable(fmt.Sprintf("%.100s", fighter.Name)); fighter.Name == "" {
			names[seat] = fmt.Sprint("Fighter ", seat+1)
		}
	}
	return names
}

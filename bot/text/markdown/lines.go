package markdown

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/rivo/uniseg"

	"duelbot/bot/text/grammar"
	"duelbot/rules/duel"
)

// Length counts UTF-16 units, the safe reading of Discord's "characters".
func Length(text string) (count int) {
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

// Clip cuts text to a length, between two characters as a reader sees them.
func Clip(text string, most int) string {
	if Length(text) <= most {
		return text
	}
	end, used := 0, Length("…")
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		used += Length(graphemes.Str())
		if used > most {
			break
		}
		_, end = graphemes.Positions()
	}
	return strings.TrimRight(text[:end], `\`) + "…"
}

// Subtext makes a line small and grey.
func Subtext(line string) string { return "-# " + line }

// JoinLines puts each part that is not empty on a line of its own.
func JoinLines(parts ...string) string { return strings.Join(grammar.NonEmpty(parts), "\n") }

// Paragraphs makes a paragraph of each part that is not empty.
func Paragraphs(parts ...string) string { return strings.Join(grammar.NonEmpty(parts), "\n\n") }

// RelativeTime shows a time as a distance from now, in each reader's own language.
func RelativeTime(at duel.Instant) string { return fmt.Sprintf("<t:%d:R>", at.Time().Unix()) }

// countThatFit counts the lines that fit in a length, with room for a line that says that there are more.
func countThatFit(lines []string, most, forMore int) int {
	if Length(strings.Join(lines, "\n")) <= most {
		return len(lines)
	}
	used := forMore
	return slices.IndexFunc(lines, func(line string) bool {
		used += Length(line) + 1
		return used > most
	})
}

// FirstLines joins the lines, or as many from the top as fit above a count of the rest.
func FirstLines(lines []string, most int) string {
	const forMore = len("… (+10000)")
	count := countThatFit(lines, most, forMore)
	switch count {
	case len(lines):
		return strings.Join(lines, "\n")
	case 0:
		return Clip(lines[0], most)
	}
	return fmt.Sprintf("%s\n… (+%d)", strings.Join(lines[:count], "\n"), len(lines)-count)
}

// LastLines joins the lines, or as many from the bottom as fit under a note.
func LastLines(lines []string, most int, note string) string {
	backwards := slices.Clone(lines)
	slices.Reverse(backwards)
	kept := lines[len(lines)-countThatFit(backwards, most, Length(note)):]
	if len(kept) < len(lines) {
		kept = append([]string{note}, kept...)
	}
	return strings.Join(kept, "\n")
}

// Quote puts a bar before each line.
func Quote(lines []string) []string {
	quoted := make([]string, len(lines))
	for i, line := range lines {
		quoted[i] = "> " + line
	}
	return quoted
}

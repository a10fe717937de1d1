package render

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/rivo/uniseg"

	"duelbot/bot/text/story"
	"duelbot/rules/duel"
)

// units counts UTF-16 units, the safe reading of Discord's "characters".
func units(text string) (count int) {
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

// clip cuts text to a length, between two characters as a reader sees them.
func clip(text string, most int) string {
	if units(text) <= most {
		return text
	}
	end, used := 0, units("…")
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		used += units(graphemes.Str())
		if used > most {
			break
		}
		_, end = graphemes.Positions()
	}
	return strings.TrimRight(text[:end], `\`) + "…"
}

// subtext makes a line small and grey.
func subtext(line string) string { return "-# " + line }

// joinLines and paragraphs leave out the parts that are empty.
func joinLines(parts ...string) string { return strings.Join(nonEmpty(parts), "\n") }

func paragraphs(parts ...string) string { return strings.Join(nonEmpty(parts), "\n\n") }

func nonEmpty(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// when shows a time as a distance from now, in each reader's own language.
func when(at duel.Instant) string { return fmt.Sprintf("<t:%d:R>", at.Time().Unix()) }

func duration(d time.Duration) string {
	var parts []string
	for _, unit := range []struct {
		length time.Duration
		name   string
	}{{24 * time.Hour, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}, {time.Second, "second"}} {
		if count := d / unit.length; count > 0 {
			parts = append(parts, story.Count(int(count), unit.name))
			d %= unit.length
		}
	}
	return strings.Join(parts, " ")
}

// fitting counts the lines that fit in a length, with room for a line that says that there are more.
func fitting(lines []string, most, forMore int) int {
	if units(strings.Join(lines, "\n")) <= most {
		return len(lines)
	}
	used := forMore
	return slices.IndexFunc(lines, func(line string) bool {
		used += units(line) + 1
		return used > most
	})
}

// firstLines joins the lines, or as many from the top as fit.
func firstLines(lines []string, most int) string {
	const forMore = len("… and 10000 more")
	count := fitting(lines, most, forMore)
	switch count {
	case len(lines):
		return strings.Join(lines, "\n")
	case 0:
		return clip(lines[0], most)
	}
	return fmt.Sprintf("%s\n… and %d more", strings.Join(lines[:count], "\n"), len(lines)-count)
}

// lastLines joins the lines, or as many from the bottom as fit under a note.
func lastLines(lines []string, most int, note string) string {
	backwards := slices.Clone(lines)
	slices.Reverse(backwards)
	kept := lines[len(lines)-fitting(backwards, most, units(note)):]
	if len(kept) < len(lines) {
		kept = append([]string{note}, kept...)
	}
	return strings.Join(kept, "\n")
}

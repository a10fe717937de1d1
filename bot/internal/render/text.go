package render

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"github.com/rivo/uniseg"

	"duelbot/bot/story"
	"duelbot/store"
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

var escaper = func() *strings.Replacer {
	pairs := []string{"://", `\://`}
	for _, special := range "\\*_~`|<>#-[]@" {
		pairs = append(pairs, string(special), `\`+string(special))
	}
	return strings.NewReplacer(pairs...)
}()

// oneLine turns line breaks and other controls into spaces. It is all that labels need.
func oneLine(text string) string {
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(text, isBlank), " ")
}

// Escape makes a member's text show as it was typed, on one line.
func Escape(text string) string { return escaper.Replace(oneLine(text)) }

// escapeLines is Escape for an error that lists several causes.
func escapeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Escape(line)
	}
	return strings.Join(lines, "\n")
}

// shortName escapes a name and cuts it to a length. It keeps what tells namesakes apart: a number, or "(whose)".
func shortName(name string, most int) string {
	name = Escape(name)
	if units(name) <= most {
		return name
	}
	if at := strings.LastIndex(name, " ("); at > 0 && strings.HasSuffix(name, ")") {
		whose := clip(strings.TrimSuffix(name[at:], ")"), most/2) + ")"
		return clip(name[:at], most-units(whose)) + whose
	}
	stem := strings.TrimRight(name, "0123456789")
	if number := name[len(stem):]; len(number) <= 2 {
		return clip(stem, most-len(number)) + number
	}
	return clip(name, most)
}

// How long a name may be, once escaped: any of Discord's own fits in a duel of two.
const (
	pairName    = 110
	groupName   = 40
	crowdedName = 14
)

func boldNames(names []string, most int) []string {
	bold := make([]string, len(names))
	for i, name := range names {
		bold[i] = "**" + shortName(name, most) + "**"
	}
	return bold
}

func bold(name string) string { return boldNames([]string{name}, pairName)[0] }

// when shows a time as a distance from now, in each reader's own language.
func when(at store.Instant) string { return fmt.Sprintf("<t:%d:R>", at.Time().Unix()) }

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

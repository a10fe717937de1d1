package markdown

import (
	"math"
	"regexp"
	"strings"

	"duelbot/rules/names"
)

// A mark is a pair of markers that a member may put around their own words.
type mark struct {
	marker  string
	pattern *regexp.Regexp
}

// marks are spoilers, bold and italics. Of two that begin at one place, the first wins.
var marks = []mark{
	{"||", regexp.MustCompile(`(?s)\|\|(.+?)\|\|`)},
	{"***", regexp.MustCompile(`\*\*\*([^*\s](?:[^*]*[^*\s])?)\*\*\*`)},
	{"**", regexp.MustCompile(`(?s)\*\*([^*\s](?:.*?[^*\s])??)\*\*`)},
	{"*", regexp.MustCompile(`\*([^*\s](?:(?:[^*]|\*\*[^*]+\*\*)*?[^*\s])??)\*`)},
	{"_", regexp.MustCompile(`\b_([^_\s](?:[^_]*[^_\s])?)_\b`)},
}

// Styled is Escape for a member's storytelling, in which italics, bold and spoilers work.
func Styled(text string) string { return ShortStyled(text, math.MaxInt) }

// ShortStyled is Styled, cut to about a length. It closes the marks that it cuts into, so a spoiler stays hidden.
func ShortStyled(text string, most int) string {
	w := styledWriter{room: most}
	w.write(names.OneLine(text))
	return names.Isolate(w.String())
}

// mostBlockLines keeps one member's words from filling everyone's screen.
const mostBlockLines = 16

// StyledBlock is Styled that keeps the first few line breaks.
func StyledBlock(text string) string { return styledWithLines(text, mostBlockLines) }

// StyledLines is Styled that keeps every line break.
func StyledLines(text string) string { return styledWithLines(text, math.MaxInt) }

func styledWithLines(text string, most int) string {
	lines := strings.SplitN(strings.TrimSpace(text), "\n", most)
	for i, line := range lines {
		lines[i] = names.OneLine(line)
	}
	w := styledWriter{room: math.MaxInt}
	w.write(strings.Join(lines, "\n"))
	return w.String()
}

type styledWriter struct {
	strings.Builder
	room int
	cut  bool
}

func (w *styledWriter) write(text string) {
	for text != "" && !w.cut {
		marker, before, inside, after := firstMark(text)
		w.writePlain(before)
		if marker != "" && !w.cut {
			w.room -= 2 * len(marker)
			w.WriteString(marker)
			w.write(inside)
			w.WriteString(marker)
		}
		text = after
	}
}

func (w *styledWriter) writePlain(text string) {
	text = withoutEscapes(text)
	escaped := EscapeAroundEmoji(text)
	if text != "" && Length(escaped) > w.room {
		// Half an emoji would show as its code.
		escaped, w.cut = Clip(escaper.Replace(emojiAsWords(text)), max(w.room, 1)), true
	}
	w.room -= Length(escaped)
	w.WriteString(escaped)
}

// firstMark splits a text around its first pair of markers. Without one, all of it is before.
func firstMark(text string) (marker, before, inside, after string) {
	before = text
	searched := hideEscapes(text)
	for _, m := range marks {
		if at := m.pattern.FindStringSubmatchIndex(searched); at != nil && at[0] < len(before) {
			marker, before, inside, after = m.marker, text[:at[0]], text[at[2]:at[3]], text[at[1]:]
		}
	}
	return marker, before, inside, after
}

// shrug is the one text in which Discord shows a backslash before a marker.
const shrug = `¯\_(ツ)_/¯`

// typedEscape finds a backslash with which a member asks for the character after it as it is.
var typedEscape = regexp.MustCompile(regexp.QuoteMeta(shrug) + `|\\[[:punct:]]`)

// hideEscapes blanks out the escapes, so that none is taken for a marker. The text keeps its length.
// A bar is left, since Discord ends a spoiler even after a backslash.
func hideEscapes(text string) string {
	return typedEscape.ReplaceAllStringFunc(text, func(escape string) string {
		if escape == `\|` {
			return escape
		}
		return strings.Repeat(".", len(escape))
	})
}

// withoutEscapes returns the characters that Discord would show.
func withoutEscapes(text string) string {
	return typedEscape.ReplaceAllStringFunc(text, func(escape string) string { return strings.TrimPrefix(escape, `\`) })
}

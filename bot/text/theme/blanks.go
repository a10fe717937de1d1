package theme

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isBlankCharacter includes no-break spaces, and what has no width at all.
func isBlankCharacter(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func trimBlanks(text string) string { return strings.TrimFunc(text, isBlankCharacter) }

// splitIndent returns how far a line is indented, and what it holds.
func splitIndent(line string) (indent int, content string) {
	const tabWidth = 4
	for _, r := range line[:len(line)-len(strings.TrimLeftFunc(line, isBlankCharacter))] {
		if r == '\t' {
			indent += tabWidth
		} else if unicode.IsSpace(r) {
			indent++
		}
	}
	return indent, trimBlanks(line)
}

// indentKind is the blank with which a line is indented. All but the first only look like spaces.
type indentKind string

const (
	bySpaces       indentKind = "spaces"
	byTab          indentKind = "tab"
	byNoBreakSpace indentKind = "no_break_space"
	byOtherSpace   indentKind = "other_space"
)

// indentation returns how the current line is indented, and the code of its first character that is no plain space.
func (t *tidier) indentation() (kind indentKind, code string) {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(t.lines[t.current], " "))
	code = fmt.Sprintf("%U", first)
	switch {
	case first == '\t':
		return byTab, code
	case first == '\u00a0':
		return byNoBreakSpace, code
	case unicode.IsSpace(first):
		return byOtherSpace, code
	}
	return bySpaces, code
}

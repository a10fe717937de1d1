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

// unusualIndentation names any blank in the current line's indentation that only looks like spaces.
func (t *tidier) unusualIndentation() string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(t.lines[t.current], " "))
	switch {
	case first == '\t':
		return " by a tab"
	case first == '\u00a0':
		return " by a no-break space"
	case unicode.IsSpace(first):
		return fmt.Sprintf(" by the unusual space %U", first)
	}
	return ""
}

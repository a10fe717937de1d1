package foelist

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// piece is the place in a list of what stands between two separators.
type piece struct{ start, end int }

// isEmpty reports whether the piece names nobody: it has a full stop at most.
func (p piece) isEmpty(list string) bool {
	text := strings.TrimSpace(list[p.start:p.end])
	return text == "" || text == "." || text == "。"
}

// space matches any kind of space, since a phone may type one that does not break.
const space = `[\s\p{Z}]`

// splitList cuts a list at every comma, semicolon, "&", "+" and "and", also as Chinese and Japanese
// keyboards type them. It returns at least one piece.
func (w *wording) splitList(list string) []piece {
	var pieces []piece
	start := 0
	for _, found := range w.separatorOrAside.FindAllStringIndex(list, -1) {
		if w.separates(list, found[0]) {
			pieces = append(pieces, piece{start, found[0]})
			start = found[1]
		}
	}
	return append(pieces, piece{start, len(list)})
}

func (w *wording) separates(list string, at int) bool {
	switch first, _ := utf8.DecodeRuneInString(list[at:]); {
	case first == '(':
		return false
	case first == '+':
		return !w.bonus.MatchString(list[at:])
	case unicode.IsLetter(first):
		// The end of "Brigand" is no separator.
		before, _ := utf8.DecodeLastRuneInString(list[:at])
		return at == 0 || unicode.IsSpace(before) || strings.ContainsRune(",;，、；", before)
	default:
		return true
	}
}

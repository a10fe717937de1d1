package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// piece is the place in a list of what stands between two separators.
type piece struct{ start, end int }

func (p piece) isEmpty(list string) bool { return strings.TrimSpace(list[p.start:p.end]) == "" }

// space matches any kind of space, since a phone may type one that does not break.
const space = `[\s\p{Z}]`

var (
	// separatorOrAside also matches an aside such as "(bow and arrow)", to pass over the separators in it.
	separatorOrAside = regexp.MustCompile(`(?i)[,;&+]|and` + space + `|\([^()]*\)`)
	// bonus matches the "+1" of "Skeleton +1", but not of "Boss +1 wolf".
	bonus = regexp.MustCompile(`(?i)^\+[0-9]+` + space + `*(?:$|[,;&+(]|and` + space + `|[x×*] ?[0-9])`)
)

// splitList cuts a list at every comma, semicolon, "&", "+" and "and". It returns at least one piece.
func splitList(list string) []piece {
	var pieces []piece
	start := 0
	for _, found := range separatorOrAside.FindAllStringIndex(list, -1) {
		if separates(list, found[0]) {
			pieces = append(pieces, piece{start, found[0]})
			start = found[1]
		}
	}
	return append(pieces, piece{start, len(list)})
}

func separates(list string, at int) bool {
	switch list[at] {
	case '(':
		return false
	case '+':
		return !bonus.MatchString(list[at:])
	case 'a', 'A':
		// The end of "Brigand" is no separator.
		before, _ := utf8.DecodeLastRuneInString(list[:at])
		return at == 0 || unicode.IsSpace(before) || strings.ContainsRune(",;", before)
	default:
		return true
	}
}

// The limits of LastNames: how many pieces a name being typed may span, and how many readings it gets.
const (
	maxTypedPieces = 3
	maxLastNames   = 6
)

// LastNames returns the suffixes of a list of foes that may be the name now being typed, the longest first.
// The last is the plain reading: what follows the last separator, without a count or an article.
// So "Troll, El" gives itself and "El", and "4x gob" gives itself and "gob".
func LastNames(typed string) []string {
	pieces := splitList(typed)
	var names []string
	for _, p := range pieces[max(len(pieces)-maxTypedPieces, 0):] {
		whole := strings.TrimLeftFunc(typed[p.start:], unicode.IsSpace)
		withoutArticle := cutArticle(whole)
		_, withoutCount := cutLeadingCount(withoutArticle)
		names = append(names, whole, withoutArticle, withoutCount, cutArticle(withoutCount))
	}
	plain := names[len(names)-1]
	names = slices.DeleteFunc(names, func(name string) bool {
		return len(name) <= len(plain) || utf8.RuneCountInString(name) > MaxNameLength
	})
	slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) })
	names = append(slices.Compact(names), plain)
	return names[max(len(names)-maxLastNames, 0):]
}

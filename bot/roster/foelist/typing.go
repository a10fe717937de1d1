package foelist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/rules/lang"
)

// The limits of LastNames: how many pieces a name being typed may span, and how many readings it gets.
const (
	maxTypedPieces = 3
	maxLastNames   = 6
)

// LastNames returns the suffixes of a list of foes that may be the name now being typed, the longest first.
// The last is the plain reading: what follows the last separator, without a count or an article.
// So "Troll, El" gives itself and "El", and "4x gob" gives itself and "gob".
func LastNames(language lang.Code, typed string, maxNameLength int) []string {
	w := wordingOf(language)
	pieces := w.splitList(typed)
	var names []string
	for _, p := range pieces[max(len(pieces)-maxTypedPieces, 0):] {
		whole := strings.TrimLeftFunc(typed[p.start:], unicode.IsSpace)
		withoutArticle := w.cutArticle(whole)
		_, withoutCount := w.cutLeadingCount(withoutArticle)
		names = append(names, whole, withoutArticle, withoutCount, w.cutArticle(withoutCount))
	}
	plain := names[len(names)-1]
	names = slices.DeleteFunc(names, func(name string) bool {
		return len(name) <= len(plain) || utf8.RuneCountInString(name) > maxNameLength
	})
	slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) })
	names = append(slices.Compact(names), plain)
	return names[max(len(names)-maxLastNames, 0):]
}

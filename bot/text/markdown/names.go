package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/rules/names"
)

// How long a name may be, once escaped: any of Discord's own fits in a duel of two.
const (
	PairNameLength    = 110
	GroupNameLength   = 40
	CrowdedNameLength = 14
)

// ShortName escapes a name and cuts it to a length. A server's emoji counts like any other, unless the name is cut.
func ShortName(name string, most int) string {
	if isPlain(name) && len(name) <= most {
		return name
	}
	escaped := escapeMarkup(name)
	if shown := names.ServerEmoji.ReplaceAllString(escaped, "🙂"); Length(shown) <= most {
		return names.Isolate(escaped)
	}
	return names.Isolate(cutName(escaper.Replace(PlainText(name)), most))
}

// isPlain reports whether a name is one word of ASCII letters and digits, or several with single spaces.
// Most names are, and a card shortens each several times.
func isPlain(name string) bool {
	for i, r := range name {
		isInnerSpace := r == ' ' && i > 0 && i < len(name)-1 && name[i-1] != ' '
		if !isInnerSpace && (r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)) {
			return false
		}
	}
	return true
}

// cutName keeps what tells namesakes apart: a number, or "(whose)".
func cutName(name string, most int) string {
	if at := strings.LastIndex(name, " ("); at > 0 && strings.HasSuffix(name, ")") {
		whose := Clip(strings.TrimSuffix(name[at:], ")"), most/2) + ")"
		return Clip(name[:at], most-Length(whose)) + whose
	}
	stem := strings.TrimRight(name, "0123456789")
	if number := name[len(stem):]; len(number) <= 2 {
		return Clip(stem, most-len(number)) + number
	}
	return Clip(name, most)
}

// FirstWords returns as many words of a name as a crowded line has room for: of "Grimbold the Unwashed", "Grimbold".
func FirstWords(name string) string {
	if Length(name) <= CrowdedNameLength || names.ServerEmoji.MatchString(name) {
		return name
	}
	words := strings.Fields(name)
	for len(words) > 1 {
		initial, _ := utf8.DecodeRuneInString(words[len(words)-1])
		if Length(strings.Join(words, " ")) <= CrowdedNameLength && !unicode.IsLower(initial) {
			break
		}
		words = words[:len(words)-1]
	}
	return strings.TrimRight(strings.Join(words, " "), ",")
}

// ShortNames is ShortName for fighters who are named together, and must not come out the same.
func ShortNames(all []string, most int) []string {
	return names.ShortenApart(all, func(name string) string { return ShortName(name, most) })
}

// BoldNames is ShortNames in bold.
func BoldNames(all []string, most int) []string {
	bold := ShortNames(all, most)
	for i, name := range bold {
		bold[i] = "**" + name + "**"
	}
	return bold
}

// BoldName escapes one name, and puts it in bold.
func BoldName(name string) string { return BoldNames([]string{name}, PairNameLength)[0] }

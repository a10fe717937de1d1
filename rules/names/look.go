package names

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// ServerEmoji matches one of a server's own emoji, as Discord spells it in a text. Its one group is the emoji's name.
var ServerEmoji = regexp.MustCompile(`<a?:(\w{2,32}):\d{1,20}>`)

// blankSymbols are symbols to Unicode, yet show nothing: the empty Braille cell, and music's null notehead.
const blankSymbols = "\u2800\U0001d159"

// IsVisible reports whether a name has any character that shows by itself.
func IsVisible(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool {
		blank := unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me,
			unicode.Other_Default_Ignorable_Code_Point)
		return !blank && !strings.ContainsRune(blankSymbols, r)
	})
}

// HasRightToLeft reports whether any of a text is written from right to left, as Arabic and Hebrew are.
func HasRightToLeft(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
	})
}

// Unicode's marks around a text whose direction must not spread to its neighbours.
const (
	firstStrongIsolate    = "\u2068"
	popDirectionalIsolate = "\u2069"
)

// Isolate keeps a right-to-left text from turning the numbers after it around.
func Isolate(text string) string {
	if !HasRightToLeft(text) {
		return text
	}
	return firstStrongIsolate + text + popDirectionalIsolate
}

// OneLine turns line breaks and other controls into spaces, and drops the controls that would flip the line.
func OneLine(text string) string {
	keepDirection := func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.Map(keepDirection, text), isBlank), " ")
}

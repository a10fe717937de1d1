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

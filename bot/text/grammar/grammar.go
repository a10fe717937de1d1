// Package grammar joins and capitalises texts in a way that holds in every language. All else is in rules/lang.
package grammar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// NonEmpty returns the parts that are not empty.
func NonEmpty(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// Capitalise returns a word with a capital.
func Capitalise[Word ~string](word Word) string {
	if word == "" {
		return ""
	}
	initial, size := utf8.DecodeRuneInString(string(word))
	return string(unicode.ToTitle(initial)) + string(word[size:])
}

// Sentences joins those that are not empty.
func Sentences(all ...string) string { return strings.Join(NonEmpty(all), " ") }

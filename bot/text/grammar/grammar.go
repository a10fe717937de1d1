// Package grammar has the bits of grammar that the bot's sentences share: lists, capitals and numbers.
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

// List joins names as a sentence does.
func List(items []string) string { return ListWith("and", items) }

// ListWith is List with another word for "and".
func ListWith(and string, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + and + " " + items[len(items)-1]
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

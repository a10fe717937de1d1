package lang

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// Pseudo is a made-up language for tests. Each entry is the English one with accents on its letters, between
// brackets, and 40% longer. So any plain English that is left comes from the code, and a tight limit is broken.
func Pseudo() Language { return Language{catalogue: pseudoCatalogue()} }

var pseudoCatalogue = sync.OnceValue(func() *catalogue {
	messages := messagesOf(EnglishCode)
	for _, message := range messages {
		message.One, message.Other = toPseudo(message.One), toPseudo(message.Other)
	}
	return newCatalogue(EnglishCode, messages)
})

// What marks an entry of the pseudo-language, and what lengthens it.
const (
	pseudoStart   = "⟦"
	pseudoEnd     = "⟧"
	pseudoPadding = "˷"
)

var (
	plainLetters    = []rune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	accentedLetters = []rune("ąƀƈđęƒǥħįĵķłɱŋǫƥɋřşŧųṽŵẋŷžĄɃƇĐĘƑǤĦĮĴĶŁⱮŊǪƤɊŘŞŦŲṼŴẊŶŽ")
)

func letterSwapper(from, to []rune) *strings.Replacer {
	var pairs []string
	for i := range from {
		pairs = append(pairs, string(from[i]), string(to[i]))
	}
	return strings.NewReplacer(pairs...)
}

var (
	addAccents    = letterSwapper(plainLetters, accentedLetters)
	removeAccents = letterSwapper(accentedLetters, plainLetters)
	removeMarks   = strings.NewReplacer(pseudoStart, "", pseudoEnd, "", pseudoPadding, "")
)

// untranslated finds what is the same in every language: placeholders, links, and whatever is typed in a command.
var untranslated = regexp.MustCompile("`[^`]*`|\\{\\{[^}]*\\}\\}|https://[!-~]+")

func toPseudo(english string) string {
	if english == "" {
		return ""
	}
	var text strings.Builder
	kept, length := untranslated.FindAllString(english, -1), 0
	for i, words := range untranslated.Split(english, -1) {
		text.WriteString(addAccents.Replace(words))
		length += utf8.RuneCountInString(words)
		if i < len(kept) {
			text.WriteString(kept[i])
		}
	}
	const marks = 2
	padding := max((length*4+9)/10-marks, 0)
	return pseudoStart + text.String() + strings.Repeat(pseudoPadding, padding) + pseudoEnd
}

// FromPseudo returns the English of a text in the pseudo-language, so that a test can read it.
func FromPseudo(text string) string { return removeAccents.Replace(removeMarks.Replace(text)) }

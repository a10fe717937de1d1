package theme

// Keyboards and word processors turn the straight quotes around a text into curly ones, which YAML takes
// for part of it. This file tells such quotes from those of speech inside a text.

import (
	"slices"
	"strings"
	"unicode"

	"duelbot/rules/lang"
)

// The kinds of quotation marks. Languages differ on which mark opens and which closes, so any two of a kind pair up.
const (
	doubleQuotes = `"“”„‟＂″`
	singleQuotes = "'‘’‚‛`´"
	guillemets   = "«»"
	angleQuotes  = "‹›"
)

// kindOf returns the quotation marks that can pair with a character, or "" if it is none.
func kindOf(mark rune) string {
	for _, kind := range []string{doubleQuotes, singleQuotes, guillemets, angleQuotes} {
		if strings.ContainsRune(kind, mark) {
			return kind
		}
	}
	return ""
}

// trailingPunctuation is what people put after a closing quote out of habit.
const trailingPunctuation = ".,;"

func errAfterClosingQuote(rest string) error {
	return lang.Error("theme_file.after_closing_quote", lang.Text("Mark", rest))
}

// unwrap takes off the quotation marks that stand around a whole text. It leaves those of
// speech, as in: “Halt,” says {fighter}, “or else.” It fails for a mark at either end that has no partner.
func unwrap(text string) (inner string, isWrapped bool, err error) {
	if bare := strings.TrimRight(text, trailingPunctuation); bare != text && wrapsWhole([]rune(bare)) {
		return "", false, errAfterClosingQuote(text[len(bare):])
	}
	runes := []rune(text)
	if wrapsWhole(runes) {
		return trimBlanks(string(runes[1 : len(runes)-1])), true, nil
	}
	first, last := runes[0], runes[len(runes)-1]
	switch {
	case first != '’' && lacksPartner(runes, kindOf(first)): // A ’ at the start is an apostrophe, as in ’Tis.
		return "", false, errNoPartner(first)
	case kindOf(last) != singleQuotes && lacksPartner(runes, kindOf(last)):
		return "", false, errNoPartner(last)
	}
	return text, false, nil
}

func errNoPartner(mark rune) error {
	return lang.Error("theme_file.lone_quote", lang.Text("Mark", string(mark)))
}

func lacksPartner(text []rune, kind string) bool {
	count := len(marksIn(text, kind))
	if kind == singleQuotes {
		return count == 1 // Any further one may be an apostrophe, as in: the guards’ table.
	}
	return count%2 == 1
}

// wrapsWhole reports whether a text's first character opens a quotation that only its last closes.
func wrapsWhole(text []rune) bool {
	if len(text) < 2 {
		return false
	}
	kind := kindOf(text[0])
	if kind == "" || kindOf(text[len(text)-1]) != kind || lacksPartner(text, kind) {
		return false
	}
	marks := marksIn(text, kind)
	inside := marks[1 : len(marks)-1]
	firstToOpen := slices.IndexFunc(inside, func(at int) bool { return opensQuotation(text, at) })
	onlyApostrophes := kind == singleQuotes && firstToOpen < 0
	return len(inside) == 0 || firstToOpen == 0 || onlyApostrophes
}

// marksIn returns where a text has quotation marks of a kind. An apostrophe inside a word is none.
func marksIn(text []rune, kind string) (places []int) {
	for at, r := range text {
		isInWord := at > 0 && at < len(text)-1 && isWordPart(text[at-1]) && isWordPart(text[at+1])
		if strings.ContainsRune(kind, r) && (kind != singleQuotes || !isInWord) {
			places = append(places, at)
		}
	}
	return places
}

// isWordPart counts a placeholder as a word.
func isWordPart(r rune) bool {
	return unicode.In(r, unicode.L, unicode.M, unicode.N) || strings.ContainsRune("{}¡¿", r)
}

// opensQuotation judges a mark inside a text that has one of its kind at each end.
func opensQuotation(text []rune, at int) bool {
	opening, closing := text[0], text[len(text)-1]
	isLikeTheFirst := text[at] == opening && opening != closing
	return isLikeTheFirst || unicode.IsSpace(text[at-1]) && isWordPart(text[at+1])
}

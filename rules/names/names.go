// Package names compares names as people type them: on a phone, in a hurry, or without the accents.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that Unicode does not take apart into a plain one and an accent.
var plainLetters = strings.NewReplacer(
	"æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i", "&", " and ",
)

// marks are those that people leave out, or that keyboards swap for one another.
const marks = ".'’‘ʼʻ`´′\"“”„«»"

// Loose returns a name without regard to case, spacing, accents, apostrophes, full stops and dashes.
func Loose(name string) string {
	// Some marks fall apart into a space and an accent, so they go first.
	unmarked := strings.Map(dropMark, name)
	plain := strings.Map(simplify, fold(unmarked))
	loose := strings.Join(strings.Fields(plainLetters.Replace(plain)), " ")
	if loose == "" {
		return strings.TrimSpace(name) // It has nothing else, and must not equal every other such name.
	}
	return norm.NFC.String(loose)
}

// Unspaced is Loose without any spaces, so that "Long Sword", "long-sword" and "longsword" are the same.
func Unspaced(name string) string { return strings.ReplaceAll(Loose(name), " ", "") }

// fold takes letters apart from their accents, and drops their case. Most names need none of Unicode's slow tables.
func fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(name)
	}
	return cases.Fold().String(norm.NFKD.String(name))
}

// drop is what strings.Map takes for no character.
const drop = -1

func dropMark(r rune) rune {
	if strings.ContainsRune(marks, r) {
		return drop
	}
	return r
}

func simplify(r rune) rune {
	if r < utf8.RuneSelf && r != '-' {
		return r // Each command does this to a whole roster, and the tables below are slow.
	}
	// The marks of other scripts, such as Devanagari's vowels, make another word, and stay.
	isAccent := r >= '\u0300' && r <= '\u036f'
	isInvisible := unicode.In(r, unicode.Cf, unicode.Variation_Selector)
	switch {
	case isAccent || isInvisible:
		return drop
	case unicode.Is(unicode.Pd, r):
		return ' '
	}
	return r
}

// Holds reports whether a name has the typed text in it, compared loosely.
func Holds(name, typed string) bool { return strings.Contains(Loose(name), Loose(typed)) }

// Nearest returns the index of the loose name that is the fewest edits from the typed one, or -1 if
// each takes more than mostEdits.
func Nearest(typed string, looseNames []string, mostEdits int) int {
	typed = Loose(typed)
	nearest, fewest := -1, mostEdits+1
	for i, name := range looseNames {
		if edits := levenshtein.ComputeDistance(typed, name); edits < fewest {
			nearest, fewest = i, edits
		}
	}
	return nearest
}

// Length counts a name's characters, as Nearest does.
func Length(name string) int { return utf8.RuneCountInString(Loose(name)) }

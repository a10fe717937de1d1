package names

import (
	"maps"
	"slices"
	"unicode/utf8"

	"duelbot/rules/lang"
)

// Dictionary leads from the names that members type in their language back to the English ones.
type Dictionary map[string]string

// NewDictionary takes every name of the translations.
// A name that stands under two English ones leads to the one that comes first in the alphabet.
func NewDictionary(translations lang.Translations) Dictionary {
	d := Dictionary{}
	for _, english := range slices.Backward(slices.Sorted(maps.Keys(translations))) {
		for _, name := range translations[english] {
			d[Unspaced(name)] = english
		}
	}
	return d
}

// Find returns the English for a name, whatever its case, spaces and accents.
func (d Dictionary) Find(typed string) (english string, found bool) {
	if len(d) == 0 || len(typed) > utf8.UTFMax*MaxLength {
		return "", false // A spreadsheet asks this of every cell.
	}
	english, found = d[Unspaced(typed)]
	return english, found
}

// InEnglish is Find for a word that may be English already, or unknown. Such a word stays as it is.
func (d Dictionary) InEnglish(typed string) string {
	if english, found := d.Find(typed); found {
		return english
	}
	return typed
}

// Keywords returns the dictionary of the words in options and cells, such as "none" and "minute".
var Keywords = lang.PerLanguage(func(code lang.Code) Dictionary { return NewDictionary(code.Vocabulary().Keywords) })

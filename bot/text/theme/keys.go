package theme

import (
	"slices"
	"sync"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// sections has the keys at the top of a file, and sectionsOfKeys those of them that have keys of their own.
var (
	sections = []string{
		"name", "language", "based_on", "about", "bodily_harm", "words", "icons", "weapons", "schools", "lines",
	}
	sectionsOfKeys = []string{"words", "icons", "weapons", "lines"}
)

// allKeys has every key that a file can have, but for the names of weapons.
var allKeys = sync.OnceValue(func() []string {
	return slices.Concat(sections, keyNames(allWords), keyNames(allIcons), keyNames(allMoments()))
})

var allMoments = sync.OnceValue(func() []Moment {
	var all []Moment
	for _, spec := range moments {
		all = append(all, spec.moment)
	}
	return all
})

func keyNames[Key ~string](keys []Key) []string {
	var all []string
	for _, key := range keys {
		all = append(all, string(key))
	}
	return all
}

// sectionsWith returns the sections that have a key.
func sectionsWith(key string) []string {
	var found []string
	if slices.Contains(allWords, Word(key)) {
		found = append(found, "words")
	}
	if slices.Contains(allIcons, Icon(key)) {
		found = append(found, "icons")
	}
	if isMoment(key) {
		found = append(found, "lines")
	}
	return found
}

func isMoment(key string) bool { return slices.Contains(allMoments(), Moment(key)) }

// errMisplaced is for a key that at least one section has.
func errMisplaced(key string) error {
	places := sectionsWith(key)
	switch len(places) {
	case 1:
		return lang.Error("theme_file.misplaced", lang.Text("Key", key), lang.Text("Section", places[0]))
	case 2:
		return lang.Error("theme_file.misplaced_of_two",
			lang.Text("Key", key), lang.Text("Section", places[0]), lang.Text("Second", places[1]))
	}
	return lang.Error("theme_file.misplaced_of_three", lang.Text("Key", key),
		lang.Text("Section", places[0]), lang.Text("Second", places[1]), lang.Text("Third", places[2]))
}

// maxTypos is how far a key can be from the one that was meant.
const maxTypos = 2

func unknownKey[Key ~string](typed string, known []Key) error {
	if sectionsWith(typed) != nil {
		return errMisplaced(typed)
	}
	if nearest := names.Nearest(typed, keyNames(known), maxTypos); nearest >= 0 {
		return lang.Error("theme_file.mistyped_key",
			lang.Text("Typed", quoted(typed)), lang.Text("Key", string(known[nearest])))
	}
	return lang.Error("theme_file.unknown_key", lang.Text("Typed", quoted(typed)))
}

package foelist

import (
	"regexp"
	"slices"
)

// A label tells one goblin from the next. Each of these captures the name before it.
var (
	// plainLabel matches "Goblin A" and "Goblin #2", which cannot be counts.
	plainLabel = regexp.MustCompile(`^(.+?)(?: [A-Za-z]| ?# ?[0-9]+)$`)
	// numberLabel matches "Goblin 2", and also captures the number.
	numberLabel = regexp.MustCompile(`^(.+?) ([0-9]+)$`)
)

// knownByLabel reads "Goblin B" and "Goblin 2" as the second goblin, but "Goblins 2" as two of them.
func (w *wording) knownByLabel(text string, known Known) (mention, bool) {
	if parts := plainLabel.FindStringSubmatch(text); parts != nil {
		if name, found := w.knownName(parts[1], known); found {
			return mention{Group: Group{name, 1}}, true
		}
	}
	parts := numberLabel.FindStringSubmatch(text)
	if parts == nil {
		return mention{}, false
	}
	typed, number := parts[1], parseCount(parts[2])
	name, found := w.knownName(typed, known)
	if isPlural := name != typed; isPlural {
		return mention{Group: Group{name, number}, place: afterName}, found
	}
	return mention{Group: Group{name, 1}, label: number}, found
}

// mayBeCountAmong reports whether a label could as well be a count, as that of "Mook 3" with no other Mook.
func (m mention) mayBeCountAmong(all []mention) bool {
	timesNamed := 0
	for _, other := range all {
		if sameName(other.Name, m.Name) {
			timesNamed++
		}
	}
	return m.label > 1 && timesNamed == 1
}

// isLabelAmong reports whether brackets tell NPCs apart, as in "Goblin (1), Goblin (2)", and do not count them.
func (m mention) isLabelAmong(all []mention) bool {
	isFirst := func(other mention) bool {
		return other.place == inBrackets && other.Count == 1 && sameName(other.Name, m.Name)
	}
	return m.place == inBrackets && slices.ContainsFunc(all, isFirst)
}

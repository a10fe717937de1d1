package roster

import (
	"regexp"
	"slices"
)

// nameStyle says how the NPCs of a table have their names written.
type nameStyle struct {
	// byCase counts the names that set the style: those with stats or, in a table without any, all but titles.
	byCase      map[letterCase]int
	total       int
	hasStats    bool
	isBulleted  bool
	isDecorated bool
}

func nameStyleOf(rows []rowShape) nameStyle {
	style := nameStyle{byCase: map[letterCase]int{}}
	style.hasStats = slices.ContainsFunc(rows, func(row rowShape) bool { return row.hasStats })
	var names []string
	for _, row := range rows {
		couldBeTitle := func() bool { return isLabelByItsWords(row.name) || groupOrPlace.MatchString(row.name) }
		if row.name != "" && (row.hasStats || !style.hasStats && !couldBeTitle()) {
			names = append(names, row.name)
			style.byCase[letterCaseOf(row.name)]++
		}
	}
	style.total = len(names)
	style.isBulleted, style.isDecorated = isUsual(listMark, names), isUsual(decoration, names)
	return style
}

// isUsual asks for the first name too, since a list of notes can be longer than the table above it.
func isUsual(mark *regexp.Regexp, names []string) bool {
	marked := 0
	for _, name := range names {
		if mark.MatchString(name) {
			marked++
		}
	}
	return 2*marked > len(names) && mark.MatchString(names[0])
}

func isLabelByItsWords(text string) bool {
	return sectionTitle.MatchString(text) || noteOpening.MatchString(text) || totalLabel.MatchString(text)
}

// isLabel reports whether a text is a title or a note: by its words, or by marks that the NPCs' names lack.
func (s nameStyle) isLabel(text string) bool {
	if isLabelByItsWords(text) {
		return true
	}
	if listMark.MatchString(text) {
		return !s.isBulleted
	}
	return s.isBulleted || decoration.MatchString(text) && !s.isDecorated
}

// isUnusualCase reports whether a row without stats uses capitals as few of the other names do.
func (s nameStyle) isUnusualCase(row rowShape) bool {
	used := letterCaseOf(row.name)
	alike, others := s.byCase[used], s.total
	if !s.hasStats && !groupOrPlace.MatchString(row.name) {
		alike, others = alike-1, others-1 // The row itself was counted.
	}
	return used != capitalised && 2*alike < others
}

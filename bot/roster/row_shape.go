package roster

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"duelbot/rules/names"
)

// rowShape is what findOddRows needs to know of a row. It holds no cells, since a file may have millions.
type rowShape struct {
	number int
	// name is "" if the cell is blank. text is the name, or else the first cell that is filled.
	name, text string
	filled     int
	// startsGroup is set if an empty row stands above.
	startsGroup bool

	hasStats, hasHealth, fillsUsualColumn bool
	// hasUsualValue is set for "Human" where an NPC further up has that too.
	hasUsualValue bool
	// standsOutLikeHeader is set if a cell has the capitals of its heading, and the column's values have not.
	standsOutLikeHeader bool
	// hasWordForNumber is set for "Cost" in a column of numbers, and hasBadNumber for "lots" in one that is read.
	hasWordForNumber, hasBadNumber bool

	// repeatsHeader is set for the header over again, and repeatsHeadings also if its names are headed otherwise.
	repeatsHeader, repeatsHeadings bool
	// couldBeHeadings is set if the cells are written as the header's are. otherHeadings counts those such as "Price".
	couldBeHeadings bool
	otherHeadings   int
	// isSecondHeader is set if the row has headings of a roster, and secondLayout if those include one for names.
	isSecondHeader bool
	secondLayout   []Column
}

// These bound what is matched against patterns, and so the time that a large file takes.
const (
	longestLabel = names.MaxLength
	mostHeadings = 50
)

func (r *fileReader) shapeOf(row row, startsGroup bool, profile tableProfile) rowShape {
	shape := rowShape{number: row.number, startsGroup: startsGroup, repeatsHeader: row.repeats(r.header)}
	shape.repeatsHeadings = row.repeatsExceptAt(r.header, r.nameAt)
	for at, cell := range row.filledCells() {
		shape.filled++
		if at == r.nameAt || shape.text == "" {
			shape.text = names.Tidy(fmt.Sprintf("%.*s", longestLabel, cell))
		}
		if at == r.nameAt {
			shape.name = shape.text
		} else if profile.isCompared(at) {
			r.noteCell(&shape, at, cell, profile)
		}
	}
	for at, cell := range row.cells[:min(len(row.cells), len(r.layout))] {
		// "N/A" counts too, since nobody puts that beside a title.
		shape.fillsUsualColumn = shape.fillsUsualColumn || profile.isUsuallyFilled(at) && strings.TrimSpace(cell) != ""
	}
	if !shape.hasStats {
		r.noteHeadings(&shape, candidateOf(r.language, row))
	}
	return shape
}

func (r *fileReader) noteCell(shape *rowShape, at int, cell string, profile tableProfile) {
	column, usual := r.layout[at], profile.columns[at]
	shape.hasHealth = shape.hasHealth || column.isToughness()
	switch {
	case column == WeaponColumn:
		_, isKnown := r.armoury.Find(cell)
		shape.hasStats = shape.hasStats || isKnown
	case column == ArchetypeColumn && r.isClass(cell):
		shape.hasStats = true
	case isNumber(cell) && !usual.holdsText(), column.isNumeric() && isMistypedNumber(cell):
		shape.hasStats = true
	case usual.expectsNumber() && !placeholder.MatchString(cell):
		shape.hasWordForNumber = true
		shape.hasBadNumber = shape.hasBadNumber ||
			column.isNumeric() && (startsInLowerCase(cell) || amountInWords.MatchString(cell))
	case usual.holdsText() && shape.number > profile.lastRow:
		shape.hasUsualValue = shape.hasUsualValue || slices.Contains(usual.values, cell)
		if used := letterCaseOf(cell); !usual.cases[used] && used == letterCaseOf(r.header.cell(at)) {
			shape.standsOutLikeHeader = true
		}
	}
}

// isMistypedNumber takes "about 30" and "5 hp". Such a row is an NPC, whose cell must be mended.
func isMistypedNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && !readsLikeSentence(cell)
}

func (r *fileReader) noteHeadings(shape *rowShape, c headerCandidate) {
	shape.isSecondHeader = r.isSecondHeader(c, shape.startsGroup)
	if shape.isSecondHeader && c.headsNames() {
		shape.secondLayout, _, _ = c.layout() // A header in doubt has none.
	}
	if shape.filled == 1 || shape.filled > mostHeadings || c.hasNumber {
		return
	}
	hasLowerCase := false
	for _, cell := range c.filledCells() {
		if len(cell) > longestLabel || readsLikeSentence(cell) || names.HasArticle(cell) {
			return
		}
		hasLowerCase = hasLowerCase || startsInLowerCase(cell)
		if otherHeading.MatchString(cell) {
			shape.otherHeadings++
		}
	}
	isStyledAsHeader := (!hasLowerCase || startsInLowerCase(r.header.cell(r.nameAt))) && !shape.hasUsualValue
	shape.couldBeHeadings = isStyledAsHeader || shape.otherHeadings > 1
}

// isSecondHeader tells another roster's header from an NPC whose type is Monster.
func (r *fileReader) isSecondHeader(c headerCandidate, startsGroup bool) bool {
	opensTable := startsGroup && c.filled > 1 && !c.hasNumber
	if c.sure {
		return c.headsNames() || opensTable // Foe,Init
	}
	headingForName := columnOf(headingInEnglish(r.language, c.cell(r.nameAt))) == NameColumn
	return headingForName && (c.headings > 1 || opensTable) // Foe,Weapon
}

// isBare reports whether the row has none of what the table's NPCs have beside their names.
func (s rowShape) isBare() bool { return !s.hasStats && !s.fillsUsualColumn }

// shapesOfRows describes every row under the header.
func (r *fileReader) shapesOfRows(profile tableProfile) ([]rowShape, error) {
	var shapes []rowShape
	named := 0
	for row := range r.bodyRows() {
		if strings.TrimSpace(row.cell(r.nameAt)) != "" {
			named++
		}
		if named > maxNamedRows {
			return nil, errTooManyNPCs
		}
		last := len(shapes) - 1
		startsGroup := last >= 0 && row.number > shapes[last].number+1
		shapes = append(shapes, r.shapeOf(row, startsGroup, profile))
	}
	// In a sheet with an empty row after every NPC, empty rows say nothing.
	if len(shapes) > 2 && !slices.ContainsFunc(shapes[1:], func(s rowShape) bool { return !s.startsGroup }) {
		for i := range shapes {
			shapes[i].startsGroup = false
		}
	}
	return shapes, nil
}

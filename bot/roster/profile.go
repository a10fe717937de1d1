package roster

import (
	"iter"
	"slices"

	"duelbot/rules/names"
)

// tableProfile says how the NPCs of a table fill its columns. It goes by the top of the table, down to the first
// empty row after any NPC, since what follows may be something else.
type tableProfile struct {
	columns []columnProfile
	// nameOnlyRows and fullerRows count the rows that have one cell, and those that have more.
	nameOnlyRows, fullerRows int
	lastRow                  int
}

type columnProfile struct {
	// isCompared is unset for the names, for row numbers, and for most optional columns, whose tick boxes fill every row.
	isCompared     bool
	isNumeric      bool
	numbers, words int
	// values has the first few of the words, and cases how they use capitals.
	values []string
	cases  map[letterCase]bool
}

const valuesKept = 20

func profileOf(rows iter.Seq[row], header row, layout []Column) tableProfile {
	p := tableProfile{columns: make([]columnProfile, len(layout))}
	for at, column := range layout {
		describesNPC := column != NameColumn && !column.optional() || column == ArchetypeColumn
		p.columns[at] = columnProfile{
			isCompared: describesNPC && !rowNumberHeading.MatchString(names.Tidy(header.cell(at))),
			isNumeric:  column.isNumeric(),
			cases:      map[letterCase]bool{},
		}
	}
	for row := range rows {
		if row.number > p.lastRow+1 && (p.fullerRows > 1 || p.hasNumbers()) {
			break
		}
		p.lastRow = row.number
		hasMore := false
		for at, cell := range row.filledCells() {
			if p.isCompared(at) {
				p.columns[at].add(cell)
				hasMore = true
			}
		}
		if hasMore {
			p.fullerRows++
		} else {
			p.nameOnlyRows++
		}
	}
	return p
}

func (c *columnProfile) add(cell string) {
	if isNumber(cell) {
		c.numbers++
		return
	}
	c.words++
	if len(c.values) < valuesKept && len(cell) <= names.MaxLength {
		c.values = append(c.values, cell)
		c.cases[letterCaseOf(cell)] = true
	}
}

// expectsNumber reports whether the column is a stat, of this game or of another.
func (c columnProfile) expectsNumber() bool { return c.isNumeric || c.numbers > c.words }

func (c columnProfile) holdsText() bool { return !c.expectsNumber() && c.words > 0 }

func (p tableProfile) isCompared(at int) bool { return at < len(p.columns) && p.columns[at].isCompared }

func (p tableProfile) isUsuallyFilled(at int) bool {
	filled := p.columns[at].numbers + p.columns[at].words
	return filled > 0 && 2*filled >= p.fullerRows
}

func (p tableProfile) hasNumbers() bool {
	return slices.ContainsFunc(p.columns, func(c columnProfile) bool { return c.numbers > 0 })
}

// nameAloneIsUnusual is false for a list of names, and for a table in which few NPCs have more than that.
func (p tableProfile) nameAloneIsUnusual() bool { return p.fullerRows >= p.nameOnlyRows }

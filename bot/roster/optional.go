package roster

import (
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

// dropUnreadable takes out of the layout each optional column that cannot be read whole, and says why.
func (r *fileReader) dropUnreadable() (warnings []lang.Phrase) {
	for _, column := range readColumns {
		if !column.optional() || !slices.Contains(r.layout, column) {
			continue
		}
		warning, isUnreadable := r.whyUnreadable(column)
		if !isUnreadable {
			continue
		}
		warnings = append(warnings, warning)
		for i := range r.layout {
			if r.layout[i] == column {
				r.layout[i] = ""
			}
		}
	}
	return warnings
}

// whyUnreadable returns false for a column that can be read whole.
func (r *fileReader) whyUnreadable(column Column) (warning lang.Phrase, isUnreadable bool) {
	at := slices.Index(r.layout, column)
	if slices.Contains(r.layout[at+1:], column) {
		return lang.New("roster.warning.column_twice", r.headingOf(column)), true
	}
	if column == woundsColumn && !r.hasToughnessColumn() {
		return lang.New("roster.warning.wounds_without_health"), true
	}
	for row := range r.rowsOfNPCs() {
		trial := sheet.Fighter{Sheet: r.defaults}
		cells := r.toughnessCells(row)
		cells[column] = row.cell(at)
		for _, problem := range Apply(r.language, &trial, Armoury{}, cells) {
			if problem.Column == column {
				return r.columnWarning(problem, row), true
			}
		}
	}
	return lang.Phrase{}, false
}

// columnWarning says that an optional column is ignored because of this cell.
func (r *fileReader) columnWarning(e CellError, in row) lang.Phrase {
	return lang.New("roster.warning.column_unreadable",
		r.headingOf(e.Column), lang.Number("Row", in.number), lang.Cause("Cause", e.Err))
}

// allOptional reports whether a row has nothing outside the optional columns, and so is no NPC.
func (c Cells) allOptional() bool {
	for column := range c {
		if !column.optional() {
			return false
		}
	}
	return true
}

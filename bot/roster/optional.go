package roster

import (
	"fmt"
	"slices"

	"duelbot/rules/sheet"
)

// dropUnreadable takes out of the layout each optional column that cannot be read whole, and says why.
func (r *fileReader) dropUnreadable() (warnings []string) {
	for _, column := range columns {
		if !column.optional() || !slices.Contains(r.layout, column) {
			continue
		}
		reason := r.whyUnreadable(column)
		if reason == "" {
			continue
		}
		warnings = append(warnings, fmt.Sprintf("The column %s is ignored: %s.", column, reason))
		for i := range r.layout {
			if r.layout[i] == column {
				r.layout[i] = ""
			}
		}
	}
	return warnings
}

// whyUnreadable returns "" for a column that can be read whole.
func (r *fileReader) whyUnreadable(column Column) string {
	at := slices.Index(r.layout, column)
	healthAt := slices.Index(r.layout, healthColumn)
	if slices.Contains(r.layout[at+1:], column) {
		return "there are two of that name"
	}
	if column == woundsColumn && healthAt < 0 {
		return "it means damage taken here but health in some games, and the sheet has no health column. " +
			`Head it "health", or add one`
	}
	for row := range r.bodyRows() {
		if _, isOdd := r.odd[row.number]; isOdd || row.repeats(r.header) {
			continue
		}
		trial := sheet.Fighter{Sheet: r.defaults}
		for _, problem := range Apply(&trial, Armoury{}, Cells{healthColumn: row.cell(healthAt), column: row.cell(at)}) {
			if problem.Column == column {
				return fmt.Sprintf("in row %d, %v", row.number, problem.Err)
			}
		}
	}
	return ""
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

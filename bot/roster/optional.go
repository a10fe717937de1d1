package roster

import (
	"fmt"
	"slices"
)

// dropUnreadable takes out of a layout each optional column that cannot be read whole, and says why.
func dropUnreadable(sheet table, header row, layout []Column) (reasons []string) {
	for _, column := range columns {
		at := slices.Index(layout, column)
		if at < 0 || !column.optional() {
			continue
		}
		reason := "there are two of that name"
		if !slices.Contains(layout[at+1:], column) {
			reason = firstBadCell(sheet, header, column, at)
		}
		if reason == "" {
			continue
		}
		reasons = append(reasons, fmt.Sprintf("The column %s is ignored: %s.", column, reason))
		for i := range layout {
			if layout[i] == column {
				layout[i] = ""
			}
		}
	}
	return reasons
}

// firstBadCell names the first cell of a column that cannot be read, or returns "".
func firstBadCell(sheet table, header row, column Column, at int) string {
	for r := range sheet.rows() {
		if r.number <= header.number || at >= len(r.cells) || slices.Equal(r.cells, header.cells) {
			continue
		}
		trial := Named("")
		if problems := trial.Apply(Cells{column: r.cells[at]}); problems != nil {
			return fmt.Sprintf("in row %d, %v", r.number, problems[0].Err)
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

package roster

import (
	"fmt"
	"slices"

	"duelbot/rules/names"
)

// layout returns the column of each of a header's cells, "" for one that is ignored.
// Of several headings for names, the one of the highest rank holds them.
func (c headerCandidate) layout() (layout []Column, warnings []string, err error) {
	layout = make([]Column, len(c.cells))
	passedOver := ""
	for i, cell := range c.cells {
		column := columnOf(cell)
		switch {
		case cell != "" && cell == c.otherNameHeading:
			layout[i] = NameColumn
		case column == "":
			continue
		case column == NameColumn && nameHeadingOf(cell).rank < c.names.rank:
			passedOver = cell
		case slices.Contains(layout, column) && !column.optional():
			return nil, nil, fmt.Errorf("row %d: the columns %q and %q both hold the %s; rename one",
				c.number, c.cells[slices.Index(layout, column)], cell, column)
		default:
			layout[i] = column
		}
	}
	if passedOver != "" && c.names.rank != plainName {
		chosen := c.cells[slices.Index(layout, NameColumn)]
		warnings = append(warnings, fmt.Sprintf(
			`The names are those under %q. To use those under %q, head that column "name".`,
			names.Tidy(chosen), names.Tidy(passedOver)))
	}
	return layout, warnings, nil
}

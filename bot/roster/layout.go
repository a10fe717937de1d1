package roster

import (
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// layout returns the column of each of a header's cells, "" for one that is ignored.
// Of several headings for names, the one of the highest rank holds them.
func (c headerCandidate) layout() (layout []Column, warnings []lang.Phrase, err error) {
	layout = make([]Column, len(c.cells))
	passedOver := ""
	ignoredAt, warnings := c.ignoredHitPoints()
	for i, cell := range c.cells {
		column := columnOf(c.english[i])
		switch {
		case cell != "" && cell == c.otherNameHeading:
			layout[i] = NameColumn
		case column == "" || i == ignoredAt:
			continue
		case column == NameColumn && nameHeadingOf(c.english[i]).rank < c.names.rank:
			passedOver = cell
		case slices.Contains(layout, column) && !column.optional():
			earlier := c.cells[slices.Index(layout, column)]
			return nil, nil, lang.Error("roster.header.column_twice",
				lang.Number("Row", c.number), lang.Text("Column", string(column)),
				lang.Text("First", escapeQuoted(earlier)), lang.Text("Second", escapeQuoted(cell)))
		default:
			layout[i] = column
		}
	}
	if passedOver != "" && c.names.rank != plainName {
		chosen := c.cells[slices.Index(layout, NameColumn)]
		warnings = append(warnings, lang.New("roster.warning.names_column",
			lang.Text("Chosen", escapeQuoted(names.Tidy(chosen))), lang.Text("Other", escapeQuoted(names.Tidy(passedOver)))))
	}
	return layout, warnings, nil
}

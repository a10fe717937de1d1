package roster

import (
	"cmp"
	"slices"
	"strings"

	"duelbot/bot/roster/workbook"
)

// This file gives the cells of a table what a GM sees in them: the value of a merged area, or a link behind a label.

// rewritten returns the worksheet with each row changed. A change may lengthen a row.
func (s worksheetText) rewritten(change func(r *row)) (worksheetText, error) {
	if err := s.table().checkSize(1); err != nil {
		return s, err // The rows below would lose what is past a limit.
	}
	writer := newWorksheetWriter(s.width, workbook.MaxTextBytes)
	for row := range s.table().rows() {
		change(&row)
		if err := writer.write(row.number, row.cells); err != nil {
			return s, err
		}
	}
	s.text = writer.text.String()
	return s, nil
}

func (r *row) set(at int, cell string) {
	if at >= len(r.cells) {
		r.cells = append(r.cells, make([]string, at+1-len(r.cells))...)
	}
	r.cells[at] = cell
}

// withHeaderJoined makes one row of a header in two tiers, in which "Name" is merged down beside "Stats" over "HP".
func (s worksheetText) withHeaderJoined(header row, nameAt int) (worksheetText, error) {
	at := slices.IndexFunc(s.merged, func(area workbook.Area) bool {
		return area.Top == header.number && area.Left == nameAt && area.Bottom > area.Top
	})
	if at < 0 {
		return s, nil
	}
	isLowerTier := func(r row) bool { return header.number < r.number && r.number <= s.merged[at].Bottom }
	header.cells = slices.Clone(header.cells)
	for row := range s.table().rows() {
		if !isLowerTier(row) {
			continue
		}
		for column, heading := range row.filledCells() {
			if column != nameAt {
				header.set(column, heading)
			}
		}
	}
	return s.rewritten(func(r *row) {
		if r.number == header.number {
			r.cells = header.cells
		} else if isLowerTier(*r) {
			clear(r.cells)
		}
	})
}

// withAreasFilled gives a cell that is merged down several NPCs to each of them, and a portrait its link.
func (s worksheetText) withAreasFilled(header row, layout []Column) (worksheetText, error) {
	var merged []*mergedColumn
	for at, column := range layout {
		if column == "" {
			continue
		}
		if areas := s.mergedUnder(header, at); areas != nil {
			merged = append(merged, &mergedColumn{at: at, areas: areas, holdsNames: column == NameColumn})
		}
	}
	nameAt, portraitAt := slices.Index(layout, NameColumn), slices.Index(layout, PortraitColumn)
	links := slices.DeleteFunc(slices.Clone(s.links), func(l workbook.Link) bool { return !l.HasColumn(portraitAt) })
	if merged == nil && len(links) == 0 {
		return s, nil
	}
	slices.SortFunc(links, func(a, b workbook.Link) int { return cmp.Compare(a.Top, b.Top) })
	return s.rewritten(func(r *row) {
		if r.number <= header.number {
			return
		}
		for len(links) > 0 && links[0].Bottom < r.number {
			links = links[1:]
		}
		if len(links) > 0 && links[0].Top <= r.number && (links[0].IsFormula || isLabelOfLink(r.cell(portraitAt))) {
			r.set(portraitAt, links[0].URL)
		}
		hasName := strings.TrimSpace(r.cell(nameAt)) != ""
		for _, column := range merged {
			column.fill(r, hasName)
		}
	})
}

// isLabelOfLink is false for a cell that can be read by itself, since a spreadsheet keeps the old link of such a cell.
func isLabelOfLink(cell string) bool {
	cell = strings.TrimSpace(cell)
	_, err := parsePortrait(cell)
	return err != nil && !blank(cell)
}

// mergedUnder returns the merged areas in a column of the table, from the top.
func (s worksheetText) mergedUnder(header row, column int) (areas []workbook.Area) {
	for _, area := range s.merged {
		if area.Top > header.number && area.HasColumn(column) && len(areas) < maxRows {
			areas = append(areas, area)
		}
	}
	slices.SortFunc(areas, func(a, b workbook.Area) int { return cmp.Compare(a.Top, b.Top) })
	return areas
}

// mergedColumn follows one column's merged areas down the rows.
type mergedColumn struct {
	at         int
	holdsNames bool
	// areas are those that have not ended, and value is that of the first.
	areas []workbook.Area
	value string
}

// fill also empties the cells that an area covers, in which LibreOffice keeps what was there before.
func (c *mergedColumn) fill(r *row, hasName bool) {
	for len(c.areas) > 0 && c.areas[0].Bottom < r.number {
		c.areas, c.value = c.areas[1:], ""
	}
	switch {
	case len(c.areas) == 0 || r.number < c.areas[0].Top:
	case r.number == c.areas[0].Top && c.at == c.areas[0].Left:
		c.value = r.cell(c.at)
	case hasName && !c.holdsNames:
		r.set(c.at, c.value)
	default:
		r.set(c.at, "")
	}
}

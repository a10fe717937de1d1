package workbook

import (
	"cmp"
	"errors"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Area is a rectangle of cells, its edges included. Rows count from 1, as a spreadsheet's do, and columns from 0.
type Area struct{ Top, Bottom, Left, Right int }

// HasColumn reports whether any of the area is in that column.
func (a Area) HasColumn(column int) bool { return a.Left <= column && column <= a.Right }

// Link is where a click on some cells leads.
type Link struct {
	Area
	URL string
	// IsFormula is set for HYPERLINK and IMAGE. Any other link can outlast the text that it was made for.
	IsFormula bool
}

// parseArea reads "B2:C5" or "B2".
func parseArea(text string) (Area, error) {
	first, last, _ := strings.Cut(text, ":")
	left, top, errFirst := excelize.CellNameToCoordinates(first)
	right, bottom, errLast := excelize.CellNameToCoordinates(cmp.Or(last, first))
	area := Area{Top: min(top, bottom), Bottom: max(top, bottom), Left: min(left, right) - 1, Right: max(left, right) - 1}
	return area, errors.Join(errFirst, errLast)
}

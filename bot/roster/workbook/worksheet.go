package workbook

import (
	"github.com/xuri/excelize/v2"
)

// Worksheet is one tab of a workbook.
type Worksheet struct {
	Name   string
	Hidden bool
	// Width counts the columns up to the last that has anything in it.
	Width int
	// Merged lists the areas that show as one cell, which is their first.
	Merged []Area
	Links  []Link

	file    *excelize.File
	lastRow int
	// withoutResult has, by row, the columns whose formulas were never worked out.
	withoutResult map[int][]int
	formats       numberFormats
	styledNumbers []styledNumber
}

// Row is a row with anything in it. Its cells end with the last that is filled.
type Row struct {
	Number int
	Hidden bool
	// Cells have a number without its format, a formula's result, TRUE or FALSE, and a date as 2027-03-04.
	Cells []string
	// HasFormulaWithoutResult is set if CellError gives ErrNoResult for any of the cells.
	HasFormulaWithoutResult bool
}

// EachRow visits the rows from the top, and stops at the first error.
func (s Worksheet) EachRow(visit func(Row) error) error {
	rows, err := s.file.Rows(s.Name)
	if err != nil {
		return damagedAt("workbook.damage.sheet_missing", s.Name)
	}
	styled := s.styledNumbers
	for number := 1; number <= s.lastRow && rows.Next(); number++ {
		// The options are those of the next stored row, which is this one if it has cells.
		row := Row{Number: number, Hidden: rows.GetRowOpts().Hidden}
		if row.Cells, err = cellsOf(rows); err != nil {
			return err
		}
		if len(row.Cells) == 0 {
			continue
		}
		for ; len(styled) > 0 && int(styled[0].row) <= number; styled = styled[1:] {
			if column := int(styled[0].column); column < len(row.Cells) {
				row.Cells[column] = s.formats.show(row.Cells[column], int(styled[0].style))
			}
		}
		for _, column := range s.withoutResult[number] {
			if column < len(row.Cells) {
				row.Cells[column], row.HasFormulaWithoutResult = noResult, true
			}
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	return nil
}

func cellsOf(rows *excelize.Rows) (cells []string, err error) {
	defer refuseOnPanic(&err)
	if cells, err = rows.Columns(); err != nil {
		return nil, errUnreadable
	}
	return cells, nil
}

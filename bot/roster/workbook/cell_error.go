package workbook

import (
	"regexp"

	"duelbot/rules/lang"
)

// noResult is the text of a cell whose formula was never worked out.
const noResult = "=?"

var (
	errorValue = regexp.MustCompile(
		`^(?:#(?:NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|ERROR)!|#NAME\?|#N/A|Err:\d+)$`)
	date = regexp.MustCompile(`^\d{4}-\d\d-\d\d(?:[T ][\d:.]+Z?)?$`)
)

// ErrNoResult is the error of a formula that was never worked out.
var ErrNoResult = lang.Error("workbook.cell.no_result")

// ErrDate is the error of a date or a time, which is what a spreadsheet makes of "3-4" or "1/2".
var ErrDate = lang.Error("workbook.cell.date")

// CellError says why a cell of a Row does not hold what its author meant. It is nil for most.
func CellError(cell string) error {
	switch {
	case cell == noResult:
		return ErrNoResult
	case errorValue.MatchString(cell):
		return lang.Error("workbook.cell.error", lang.Text("Typed", cell))
	case date.MatchString(cell):
		return ErrDate
	}
	return nil
}

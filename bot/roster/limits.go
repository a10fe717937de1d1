package roster

import (
	"fmt"
)

// These limits bound the memory and the time that a file within MaxBytes can take. docs/roster.md lists them.
const (
	// maxColumns and maxRows count only what is filled, since a spreadsheet may save thousands that are empty.
	maxColumns = 500
	maxRows    = 50_000
	// maxNamedRows has room for a title or a note beside every NPC.
	maxNamedRows = 2 * MaxNPCs
	// maxRowBytes has room for the largest cell that a spreadsheet allows. MaxBytes alone is not enough,
	// since a csv.Reader takes over 40 bytes for each cell of a row before it returns any.
	maxRowBytes = 512 << 10
)

var errTooManyNPCs = fmt.Errorf("the file is over the limit of %d NPCs", MaxNPCs)

var errRowTooLong = fmt.Errorf(`a row is over the limit of %d KiB: shorten it, or close any cell that opens with "`,
	maxRowBytes>>10)

// checkSize refuses a table that is too large, from its header's row down.
func (t table) checkSize(fromRow int) error {
	count := 0
	for row, err := range t.rowsOrError() {
		count++
		switch {
		case err != nil:
			return fmt.Errorf("row %d: %w", row.number, err)
		case row.number >= fromRow && row.width > maxColumns:
			return fmt.Errorf("row %d is over the limit of %d columns", row.number, maxColumns)
		case count > maxRows:
			return fmt.Errorf("the file is over the limit of %d rows, of which %d may be NPCs", maxRows, MaxNPCs)
		}
	}
	return nil
}

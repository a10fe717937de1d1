package roster

import (
	"duelbot/rules/lang"
)

// These limits bound the memory and the time that a file within MaxBytes can take. docs/reference/limits.md lists them.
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

var errTooManyNPCs = lang.Error("roster.limit.npcs", lang.Number("Limit", MaxNPCs))

var errRowTooLong = lang.Error("roster.limit.row_size", lang.Number("Limit", maxRowBytes>>10))

// checkSize refuses a table that is too large, from its header's row down.
func (t table) checkSize(fromRow int) error {
	count := 0
	for row, err := range t.rowsOrError() {
		count++
		switch {
		case err != nil:
			return lang.Error("roster.bad_row", lang.Number("Row", row.number), lang.Cause("Cause", err))
		case row.number >= fromRow && row.width > maxColumns:
			return lang.Error("roster.limit.columns", lang.Number("Row", row.number), lang.Number("Limit", maxColumns))
		case count > maxRows:
			return lang.Error("roster.limit.rows", lang.Number("Limit", maxRows), lang.Number("NPCs", MaxNPCs))
		}
	}
	return nil
}

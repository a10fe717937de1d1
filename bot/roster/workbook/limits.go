package workbook

import "duelbot/rules/lang"

// These limits bound the memory and the time that a workbook can take. docs/reference/limits.md lists them.
const (
	// MaxUnpackedBytes counts only the parts that are read, and so no pictures.
	MaxUnpackedBytes = 12 << 20
	// MaxTextBytes counts a text once for each cell that has it, though a workbook stores it only once.
	MaxTextBytes = 8 << 20
	// MaxItems counts what stays in memory: the XML elements outside the sheets, such as those of styles and
	// shared texts, and the sheets' merged areas, links, and formulas whose result is missing or 0.
	MaxItems  = 100_000
	maxSheets = 100
	// maxCellLength is the most that Google Sheets allows. Excel allows less.
	maxCellLength = 50_000
)

// No spreadsheet comes near these limits, so a file that is past one counts as damaged.
const (
	maxParts      = 1000
	maxDepth      = 32
	maxAttributes = 100
	// maxTagBytes is for a tag and the text after it, which an xml.Decoder takes in whole.
	maxTagBytes = 1 << 20
)

// ErrTooMuchText says that the cells hold more than MaxTextBytes.
var ErrTooMuchText = lang.Error("workbook.limit.text", lang.Number("Limit", MaxTextBytes>>20))

var (
	errTooLarge      = lang.Error("workbook.limit.unpacked", lang.Number("Limit", MaxUnpackedBytes>>20))
	errTooManyItems  = lang.Error("workbook.limit.items", lang.Number("Limit", MaxItems))
	errTooManySheets = lang.Error("workbook.limit.sheets", lang.Number("Limit", maxSheets))
	errCellTooLong   = lang.Error("workbook.limit.cell", lang.Number("Limit", maxCellLength))
)

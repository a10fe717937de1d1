package roster

import (
	"fmt"
	"io"
	"strings"
)

// These limits bound the memory and the time that a file within MaxBytes can take. docs/roster.md lists them.
const (
	// maxColumns and maxRows count only what is filled, since a spreadsheet may save thousands that are empty.
	maxColumns = 500
	maxRows    = 50_000
	// maxNamedRows has room for a title or a note beside every NPC.
	maxNamedRows = 2 * MaxNPCs
	// maxRowBytes has room for the largest cell that a spreadsheet allows.
	maxRowBytes = 256 << 10
)

var errTooManyNPCs = fmt.Errorf("the file is over the limit of %d NPCs", MaxNPCs)

var errRowTooLong = fmt.Errorf(`a row is over the limit of %d KiB: shorten it, or close any cell that opens with "`,
	maxRowBytes>>10)

// checkLines finds a row that is too long whatever the separator, so it can come before the search for a header.
func checkLines(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > maxRowBytes {
			return fmt.Errorf("line %d: %w", number, errRowTooLong)
		}
	}
	return nil
}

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

// rationedText gives out a text only as far as it is allowed to. A csv.Reader has no limit of its own, and takes
// some 40 bytes for each cell of a row before it returns any.
type rationedText struct {
	text           string
	read, rowStart int
}

func (r *rationedText) Read(into []byte) (int, error) {
	allowed := r.rowStart + maxRowBytes
	switch {
	case r.read == len(r.text):
		return 0, io.EOF
	case r.read >= allowed:
		return 0, errRowTooLong
	}
	count := copy(into, r.text[r.read:min(allowed, len(r.text))])
	r.read += count
	return count, nil
}

// allowRowFrom lets one more row be read. The empty lines before it are no part of it.
func (r *rationedText) allowRowFrom(offset int) {
	r.rowStart = len(r.text) - len(strings.TrimLeft(r.text[offset:], "\n"))
}

// rowsLine returns the line on which the row being read begins.
func (r *rationedText) rowsLine() int { return 1 + strings.Count(r.text[:r.rowStart], "\n") }

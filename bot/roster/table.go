package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"duelbot/rules/lang"
)

// table is a sheet's text and the character between its cells.
type table struct {
	text      string
	separator rune
}

// row is a row that is not empty, numbered as a spreadsheet would.
type row struct {
	number int
	cells  []string
	// width counts the cells up to the last that is filled.
	width int
}

func filledWidth(cells []string) int {
	width := len(cells)
	for width > 0 && strings.TrimSpace(cells[width-1]) == "" {
		width--
	}
	return width
}

func newRow(number int, cells []string, width int) row {
	// The copy lets go of the cells past the limit. They are empty, or else checkSize refuses the row.
	return row{number, slices.Clone(cells[:min(len(cells), maxColumns)]), width}
}

// cell returns "" for a place that the row does not have.
func (r row) cell(at int) string {
	if at < 0 || at >= len(r.cells) {
		return ""
	}
	return r.cells[at]
}

// repeats reports whether the row is the header over again, as at the top of each printed page.
func (r row) repeats(header row) bool {
	if r.width != header.width {
		return false
	}
	sameSpelling := func(a, b string) bool { return normalizeHeading(a) == normalizeHeading(b) }
	return slices.EqualFunc(r.cells[:r.width], header.cells[:r.width], sameSpelling)
}

// repeatsExceptAt is repeats for all but one column, as in "Allies,HP" under "Name,HP".
func (r row) repeatsExceptAt(header row, at int) bool {
	if r.width != header.width || r.width < 2 || at >= r.width {
		return false
	}
	r.cells = slices.Clone(r.cells)
	r.cells[at] = header.cells[at]
	return r.repeats(header)
}

// filledCells yields the cells that are not blank, each trimmed and with its place.
func (r row) filledCells() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at, cell := range r.cells[:min(r.width, len(r.cells))] {
			if cell = strings.TrimSpace(cell); !blank(cell) && !yield(at, cell) {
				return
			}
		}
	}
}

// jsonOpening matches how a JSON object or list begins, also in the fence of a chat. It leaves out "[Act II]".
var jsonOpening = regexp.MustCompile(`^\s*(?:` + "```" + `\w*\s*)?[\[{][\[{\s]*(?:"|\w+:\s*["']|'\w+':|[\]}\s]+$)`)

var errJSON = lang.Error("roster.json")

func decodeText(file []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) || bytes.ContainsRune(text, 0) {
		return "", lang.Error("roster.not_utf8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// rowReader is a csv.Reader that fails with errRowTooLong. Each row overwrites the last.
type rowReader struct {
	*csv.Reader
	source *io.LimitedReader
}

// Read returns the start of a row that is too long, beside the error. Empty lines above a row count as part of it.
func (r rowReader) Read() ([]string, error) {
	const readAhead = 4 << 10 // The size of a csv.Reader's buffer.
	r.source.N = maxRowBytes + readAhead
	cells, err := r.Reader.Read()
	if r.source.N == 0 {
		err = errRowTooLong
	}
	return cells, err
}

func (t table) reader(lazyQuotes bool) rowReader {
	// A spreadsheet may save a million empty lines at the end, which must not count as one long row.
	source := &io.LimitedReader{R: strings.NewReader(strings.TrimRight(t.text, "\n"))}
	reader := csv.NewReader(source)
	reader.Comma = t.separator
	reader.FieldsPerRecord = -1 // Rows may differ in length.
	reader.LazyQuotes = lazyQuotes
	reader.TrimLeadingSpace = t.separator != '\t' // Trimming would swallow the tabs of empty cells.
	reader.ReuseRecord = true
	return rowReader{reader, source}
}

// rows yields the rows, as far as one that is too long.
func (t table) rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		for r, err := range t.rowsOrError() {
			if err != nil || !yield(r) {
				return
			}
		}
	}
}

// rowsOrError ends with errRowTooLong at such a row. It takes a quote inside a cell, as in 6'2", for text.
func (t table) rowsOrError() iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		reader, number, linesWithinCells := t.reader(true), 0, 0
		for {
			cells, err := reader.Read()
			number++
			if len(cells) > 0 {
				line, _ := reader.FieldPos(0) // The reader skips empty lines.
				number = line - linesWithinCells
			}
			if errors.Is(err, errRowTooLong) {
				yield(row{number: number}, err)
			}
			// With lazy quotes and any number of cells, the only other error is the end.
			if err != nil {
				return
			}
			if width := filledWidth(cells); width > 0 && !yield(newRow(number, cells, width), nil) {
				return
			}
			for _, cell := range cells {
				linesWithinCells += strings.Count(cell, "\n")
			}
		}
	}
}

// checkQuotes finds a quoted cell that does not close, which rows would let swallow its neighbours.
func (t table) checkQuotes(fromLine int) error {
	reader := t.reader(false)
	for {
		_, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if errors.Is(err, errRowTooLong) {
			return err
		}
		broken, isParseError := errors.AsType[*csv.ParseError](err)
		if isParseError && errors.Is(err, csv.ErrQuote) && broken.Line >= fromLine {
			return lang.Error("roster.open_quote", lang.Number("Row", broken.StartLine))
		}
	}
}

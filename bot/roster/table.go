package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

func newRow(number int, cells []string) row {
	width := len(cells)
	for width > 0 && strings.TrimSpace(cells[width-1]) == "" {
		width--
	}
	return row{number, cells, width}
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
	sameSpelling := func(a, b string) bool { return spelling(a) == spelling(b) }
	return slices.EqualFunc(r.cells[:r.width], header.cells[:r.width], sameSpelling)
}

// jsonOpening matches how a JSON object or list begins, also in the fence of a chat. It leaves out "[Act II]".
var jsonOpening = regexp.MustCompile(`^\s*(?:` + "```" + `\w*\s*)?[\[{][\[{\s]*(?:"|\w+:\s*["']|'\w+':|[\]}\s]+$)`)

var errJSON = errors.New(`this is JSON, and a roster is a table: ` +
	`save it as "CSV UTF-8", with a header row such as name,health`)

func decodeText(file []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) || bytes.ContainsRune(text, 0) {
		return "", errors.New("this is a workbook, or text that is not UTF-8: " +
			`in your spreadsheet choose Save As, then "CSV UTF-8"`)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

func (t table) reader(lazyQuotes bool) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(t.text))
	reader.Comma = t.separator
	reader.FieldsPerRecord = -1 // Rows may differ in length.
	reader.LazyQuotes = lazyQuotes
	reader.TrimLeadingSpace = t.separator != '\t' // Trimming would swallow the tabs of empty cells.
	return reader
}

// rows yields the rows. It takes a quote inside a cell, as in 6'2", for text.
func (t table) rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		reader, linesWithinCells := t.reader(true), 0
		for {
			// With lazy quotes and any number of cells, the only error is the end.
			cells, err := reader.Read()
			if err != nil {
				return
			}
			line, _ := reader.FieldPos(0)
			if r := newRow(line-linesWithinCells, cells); r.width > 0 && !yield(r) {
				return
			}
			linesWithinCells += strings.Count(strings.Join(cells, ""), "\n")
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
		broken, isParseError := errors.AsType[*csv.ParseError](err)
		if isParseError && errors.Is(err, csv.ErrQuote) && broken.Line >= fromLine {
			return fmt.Errorf(`row %d: a cell that opens with " must end with one, and any " inside it must be doubled`,
				broken.StartLine)
		}
	}
}

package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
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
}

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
			whole := strings.Join(cells, "")
			if strings.TrimSpace(whole) != "" && !yield(row{line - linesWithinCells, cells}) {
				return
			}
			linesWithinCells += strings.Count(whole, "\n")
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

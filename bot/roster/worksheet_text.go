package roster

import (
	"bytes"
	"encoding/csv"
	"strings"

	"duelbot/bot/roster/workbook"
	"duelbot/rules/lang"
)

// worksheetText is a workbook's worksheet as CSV, so that one reader serves both kinds of file.
// It does not refer to the workbook, whose memory is then free while the rows are read.
type worksheetText struct {
	name, text string
	// language is that of the upload.
	language lang.Code
	width    int
	merged   []workbook.Area
	links    []workbook.Link
	// hiddenRows is by the rows' numbers.
	hiddenRows map[int]bool
	// hasNoResult is set if any formula was never worked out.
	hasNoResult bool
}

// textOfWorksheet fails if the text would take more than room bytes.
func textOfWorksheet(worksheet workbook.Worksheet, room int) (worksheetText, error) {
	converted := worksheetText{
		name: worksheet.Name, width: worksheet.Width, merged: worksheet.Merged, links: worksheet.Links,
		hiddenRows: map[int]bool{},
	}
	writer := newWorksheetWriter(worksheet.Width, room)
	err := worksheet.EachRow(func(row workbook.Row) error {
		if row.Hidden && len(converted.hiddenRows) < maxRows {
			converted.hiddenRows[row.Number] = true
		}
		converted.hasNoResult = converted.hasNoResult || row.HasFormulaWithoutResult
		return writer.write(row.Number, row.Cells)
	})
	converted.text = writer.text.String()
	return converted, err
}

func (s worksheetText) table() table { return table{s.text, ','} }

// withCellsSplit is for a CSV file that a spreadsheet has opened with each whole line in its first column.
// It returns any other worksheet as it is.
func (s worksheetText) withCellsSplit() worksheetText {
	if s.width != 1 {
		return s
	}
	var lines strings.Builder
	lastRow := 0
	for row := range s.table().rows() {
		lines.WriteString(emptyRows(row.number-lastRow-1) + row.cell(0) + "\n")
		lastRow = row.number
	}
	if header, _, err := findHeader(s.language, lines.String()); err == nil && header.headings > 1 {
		s.text, s.merged, s.links = lines.String(), nil, nil
	}
	return s
}

// emptyRows has an empty cell now and then, since empty lines count towards the size of the row below them.
func emptyRows(count int) string {
	const run = 1000
	return strings.Repeat(strings.Repeat("\n", run-1)+`""`+"\n", count/run) + strings.Repeat("\n", count%run)
}

// worksheetWriter writes each row on the line of its number.
type worksheetWriter struct {
	text    *bytes.Buffer
	csv     *csv.Writer
	lastRow int
	width   int
	room    int
}

func newWorksheetWriter(width, room int) *worksheetWriter {
	text := &bytes.Buffer{}
	return &worksheetWriter{text: text, csv: csv.NewWriter(text), width: min(width, maxColumns), room: room}
}

var withoutLineBreaks = strings.NewReplacer("\r", " ", "\n", " ")

func (w *worksheetWriter) write(number int, cells []string) error {
	w.text.WriteString(emptyRows(number - w.lastRow - 1))
	w.lastRow = number
	size := w.text.Len()
	for at, cell := range cells {
		cells[at] = withoutLineBreaks.Replace(cell)
		size += len(cell)
	}
	if size > w.room {
		return workbook.ErrTooMuchText
	}
	// A spreadsheet saves the header as wide as the worksheet, so that a remark beside the table is not beyond it.
	if number <= titleRows && len(cells) < w.width {
		cells = append(cells, make([]string, w.width-len(cells))...)
	}
	return w.csv.WriteAll([][]string{cells})
}

package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// File is what a spreadsheet's file holds.
type File struct {
	NPCs []NPC
	// Ignored lists the columns that were not read.
	Ignored []string
}

// problemsListed is how many bad cells one error names.
const problemsListed = 10

// Read reads a CSV or TSV file whole, or else says which rows and columns are at fault.
func Read(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, fmt.Errorf("the file is over the limit of %d MiB", MaxBytes>>20)
	}
	text, err := decodeText(data)
	if err != nil {
		return File{}, err
	}
	sheet, header, err := findHeader(text)
	if err != nil {
		return File{}, err
	}
	r := fileReader{header: header, rowOf: map[string]int{}, filled: make([]bool, len(header.cells))}
	if r.layout, err = header.layout(); err != nil {
		return File{}, err
	}
	if err := sheet.checkQuotes(header.number); err != nil {
		return File{}, err
	}
	for row := range sheet.rows() {
		if row.number > header.number {
			r.read(row)
		}
		if len(r.npcs) > MaxNPCs {
			return File{}, fmt.Errorf("the file is over the limit of %d NPCs", MaxNPCs)
		}
		if len(r.problems) >= problemsListed {
			break
		}
	}
	if r.problems == nil && r.npcs == nil {
		return File{}, errors.New("the file has a header, but no NPCs under it")
	}
	if r.problems != nil {
		return File{}, errors.Join(r.problems[:min(len(r.problems), problemsListed)]...)
	}
	return File{r.npcs, r.ignored()}, nil
}

type fileReader struct {
	header row
	layout []Column
	// filled marks the columns that have anything in them.
	filled []bool

	npcs     []NPC
	rowOf    map[string]int
	problems []error
}

func (r *fileReader) read(row row) {
	problem := func(err error) { r.problems = append(r.problems, fmt.Errorf("row %d, %w", row.number, err)) }
	if row.knownColumns() > 1 {
		if !slices.Equal(row.cells, r.header.cells) {
			problem(fmt.Errorf("a second header, unlike that of row %d: keep one table in a file", r.header.number))
		}
		return
	}
	cells := Cells{}
	for i, cell := range row.cells {
		if strings.TrimSpace(cell) == "" {
			continue
		}
		if i >= len(r.layout) {
			problem(fmt.Errorf("column %d: %.40q is beyond the header; put a name that has a comma in quotes", i+1, cell))
			return
		}
		cells[r.layout[i]], r.filled[i] = cell, true
	}
	// A row may hold only a note in an ignored column, or the fence around a table copied from a chat.
	if delete(cells, ""); len(cells) == 0 || len(row.cells) == 1 && strings.TrimSpace(row.cells[0]) == "```" {
		return
	}
	npc := Named("")
	for _, bad := range npc.Apply(cells) {
		problem(bad)
	}
	switch first := r.rowOf[Key(npc.Name)]; {
	case blank(tidy(cells[NameColumn])):
		problem(CellError{NameColumn, errors.New("the name is missing")})
	case sumsUp(tidy(cells[NameColumn])):
		problem(CellError{NameColumn, fmt.Errorf("%q looks like a row of sums; delete it or, for an NPC so called, put ' before the name", npc.Name)})
	case first != 0 && npc.Name != "":
		problem(CellError{NameColumn, fmt.Errorf("%q is also the name in row %d", npc.Name, first)})
	default:
		r.rowOf[Key(npc.Name)], r.npcs = row.number, append(r.npcs, npc)
	}
}

func (r *fileReader) ignored() (names []string) {
	for i, column := range r.layout {
		if name := tidy(r.header.cells[i]); column == "" && name != "" {
			names = append(names, name)
		} else if column == "" && r.filled[i] {
			names = append(names, fmt.Sprintf("column %d, which has no header", i+1))
		}
	}
	return names
}

// longFight is the health from which a default fighter no longer wins within the default round limit.
const longFight = 20

// Warning says if the sheet looks made for another game, and is otherwise empty.
func (f File) Warning() string {
	count := 0
	for _, npc := range f.NPCs {
		if npc.Health >= longFight {
			count++
		}
	}
	if count == 0 {
		return ""
	}
	return fmt.Sprintf("Health is %d or more for %d of these. A hit deals about 2 here and the usual health is 4, "+
		"so such a fight tends to end as a draw at the round limit.", longFight, count)
}

// Write returns a CSV file that Read reads back as the same NPCs.
func Write(npcs []NPC) ([]byte, error) {
	rows := make([][]string, len(npcs)+1)
	for _, column := range columns {
		rows[0] = append(rows[0], string(column))
		for i := range npcs {
			rows[i+1] = append(rows[i+1], npcs[i].get(column))
		}
	}
	// Without a byte-order mark, Excel does not take the file for UTF-8.
	file := bytes.NewBufferString("\uFEFF")
	err := csv.NewWriter(file).WriteAll(rows)
	return file.Bytes(), err
}

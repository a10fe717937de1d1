package roster

import (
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
	// unreadable says why, for each of those that would have been read but for a bad cell.
	unreadable []string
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
	r.layout, err = header.layout()
	if err != nil {
		return File{}, err
	}
	if err := sheet.checkQuotes(header.number); err != nil {
		return File{}, err
	}
	unreadable := dropUnreadable(sheet, header, r.layout)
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
	return File{NPCs: r.npcs, Ignored: r.ignored(), unreadable: unreadable}, nil
}

type fileReader struct {
	header row
	layout []Column
	// filled marks the columns that have anything in them.
	filled []bool

	npcs []NPC
	// rowOf holds the number of each NPC's row, by the Key of its name.
	rowOf    map[string]int
	problems []error
}

func (r *fileReader) read(row row) {
	if row.knownColumns() > 1 {
		if !slices.Equal(row.cells, r.header.cells) {
			r.report(row, fmt.Errorf("a second header, unlike that of row %d: keep one table in a file", r.header.number))
		}
		return
	}
	cells, err := r.cellsOf(row)
	if err != nil {
		r.report(row, err)
		return
	}
	// A row may hold only a note in an ignored column, or the fence around a table copied from a chat.
	isFence := len(row.cells) == 1 && strings.TrimSpace(row.cells[0]) == "```"
	if cells.allOptional() || isFence {
		return
	}
	npc := Named("")
	for _, problem := range npc.Apply(cells) {
		r.report(row, problem)
	}
	if err := r.checkName(tidy(cells[NameColumn]), npc.Name); err != nil {
		r.report(row, CellError{NameColumn, err})
		return
	}
	r.rowOf[Key(npc.Name)] = row.number
	r.npcs = append(r.npcs, npc)
}

func (r *fileReader) report(row row, problem error) {
	r.problems = append(r.problems, fmt.Errorf("row %d, %w", row.number, problem))
}

// cellsOf returns a row's cells by column, without those that are empty or ignored.
func (r *fileReader) cellsOf(row row) (Cells, error) {
	cells := Cells{}
	for i, cell := range row.cells {
		if strings.TrimSpace(cell) == "" {
			continue
		}
		if i >= len(r.layout) {
			return nil, fmt.Errorf("column %d: %.40q is beyond the header; put a name that has a comma in quotes", i+1, cell)
		}
		r.filled[i] = true
		if column := r.layout[i]; column != "" {
			cells[column] = cell
		}
	}
	return cells, nil
}

// checkName takes both a name's cell and the name read from it, since only the cell shows an escape.
func (r *fileReader) checkName(cell, name string) error {
	earlierRow := r.rowOf[Key(name)]
	switch {
	case blank(cell):
		return errors.New("the name is missing")
	case isTotalLabel(cell):
		return fmt.Errorf("%q looks like a row of sums; delete it or, for an NPC so called, put ' before the name", name)
	case earlierRow != 0 && name != "":
		return fmt.Errorf("%q is also the name in row %d", name, earlierRow)
	}
	return nil
}

func (r *fileReader) ignored() (names []string) {
	for i, column := range r.layout {
		if column != "" {
			continue
		}
		if name := tidy(r.header.cells[i]); name != "" {
			names = append(names, name)
		} else if r.filled[i] {
			names = append(names, fmt.Sprintf("column %d, which has no header", i+1))
		}
	}
	return names
}

// longFight is the health from which a default fighter no longer wins within the default round limit.
const longFight = 20

// Warning says if a column could not be read, or the sheet looks made for another game. It is otherwise empty.
func (f File) Warning() string {
	warnings := slices.Clone(f.unreadable)
	count := 0
	for _, npc := range f.NPCs {
		if npc.Health >= longFight {
			count++
		}
	}
	if count > 0 {
		warnings = append(warnings, fmt.Sprintf("Health is %d or more for %d of these. "+
			"A hit deals about 2 here and the usual health is 4, so such a fight tends to end as a draw "+
			"at the round limit, unless it is opened with a difficulty.", longFight, count))
	}
	return strings.Join(warnings, " ")
}

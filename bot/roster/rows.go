package roster

import (
	"errors"
	"fmt"
	"strings"

	"duelbot/rules/match"
)

// problemsListed is how many bad cells one error names.
const problemsListed = 10

// fileReader turns the rows under a header into NPCs.
type fileReader struct {
	sheet    table
	header   row
	layout   []Column
	nameAt   int
	defaults match.Sheet
	armoury  Armoury
	// filled marks the columns that have anything in them.
	filled []bool

	npcs []NPC
	// npcRows holds the row of each of npcs.
	npcRows []clues
	// rowOf holds the number of each NPC's row, by the Key of its name.
	rowOf    map[string]int
	problems []error
}

func (r *fileReader) readRows() error {
	previous := r.header.number
	for row := range r.sheet.rows() {
		if row.number <= r.header.number {
			continue
		}
		afterGap := row.number > previous+1
		previous = row.number
		if row.repeats(r.header) {
			continue
		}
		if c := cluesOf(row); r.isSecondHeader(c, afterGap) {
			r.report(row, fmt.Errorf("a second header, unlike that of row %d: keep one table in a file",
				r.header.number))
		} else {
			r.read(c)
		}
		if len(r.npcs) > MaxNPCs {
			return fmt.Errorf("the file is over the limit of %d NPCs", MaxNPCs)
		}
		if len(r.problems) >= problemsListed {
			return errors.Join(r.problems[:problemsListed]...)
		}
	}
	if r.problems == nil && r.npcs == nil {
		return errors.New("the file has a header, but no NPCs under it")
	}
	return errors.Join(r.problems...)
}

// isSecondHeader is rule 6 of findHeader. It tells another table from an NPC whose type is Monster.
func (r *fileReader) isSecondHeader(c clues, afterGap bool) bool {
	for at, column := range r.layout {
		if column != "" && isNumber(c.cell(at)) {
			return false // Only an NPC has a number for a stat.
		}
	}
	opensTable := afterGap && c.filled > 1 && !c.hasNumber
	if c.sure {
		return c.headsNames() || opensTable // Foe,Init
	}
	headingForName := columnOf(c.cell(r.nameAt)) == NameColumn
	return headingForName && (c.headings > 1 || opensTable) // Foe,Weapon
}

func (r *fileReader) read(c clues) {
	row := c.row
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
	if c.isLonePlural() {
		name := tidy(cells[NameColumn])
		r.report(row, fmt.Errorf("%q looks like a title; delete it or, for an NPC so called, put ' before the name", name))
		return
	}
	npc := Named("")
	npc.Sheet = r.defaults
	for _, problem := range npc.ApplyWith(r.armoury, cells) {
		r.report(row, problem)
	}
	if err := r.checkName(tidy(cells[NameColumn]), npc.Name); err != nil {
		r.report(row, CellError{NameColumn, err})
		return
	}
	r.rowOf[Key(npc.Name)] = row.number
	r.npcs = append(r.npcs, npc)
	r.npcRows = append(r.npcRows, c)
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

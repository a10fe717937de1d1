package roster

import (
	"errors"
	"iter"
	"strings"

	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
	"duelbot/rules/sheet"
)

// problemsListed is how many bad cells one error names.
const problemsListed = 10

// fileReader turns the rows under a header into NPCs.
type fileReader struct {
	sheet  table
	header row
	// headings is the header's cells in English. language is the other one that the file may be in.
	headings []string
	language lang.Code
	layout   []Column
	nameAt   int
	defaults match.Sheet
	armoury  Armoury
	// filled marks the columns that have anything in them.
	filled []bool

	// odd holds the rows that are no NPCs, by their numbers.
	odd map[int]oddRow
	// isBulleted is set if the names are the items of a list.
	isBulleted bool

	npcs []sheet.Fighter
	// npcRows holds the row of each of npcs.
	npcRows []npcRow
	// hasNumber marks the columns in which any of npcs has a number.
	hasNumber []bool
	// rowOf holds the number of each NPC's row, by the Key of its name.
	rowOf         map[string]int
	leftOut       []LeftOutRow
	defaultHealth []string
	problems      []error
}

// bodyRows yields the rows under the header, without the fence around a table that was copied from a chat.
func (r *fileReader) bodyRows() iter.Seq[row] {
	return func(yield func(row) bool) {
		for row := range r.sheet.rows() {
			isFence := len(row.cells) == 1 && strings.TrimSpace(row.cells[0]) == "```"
			if row.number > r.header.number && !isFence && !yield(row) {
				return
			}
		}
	}
}

// rowsOfNPCs is bodyRows without the odd rows, and without the header over again.
func (r *fileReader) rowsOfNPCs() iter.Seq[row] {
	return func(yield func(row) bool) {
		for row := range r.bodyRows() {
			if _, isOdd := r.odd[row.number]; !isOdd && !row.repeats(r.header) && !yield(row) {
				return
			}
		}
	}
}

// judgeRows finds the odd rows. It comes before any cell is read, so that theirs count against no column.
func (r *fileReader) judgeRows() error {
	profile := profileOf(r.bodyRows(), r.header, r.layout)
	shapes, err := r.shapesOfRows(profile)
	if err != nil {
		return err
	}
	judge := newRowJudge(shapes, profile)
	r.odd, r.isBulleted = judge.findOddRows(), judge.style.isBulleted
	return nil
}

func (r *fileReader) readRows() error {
	for row := range r.bodyRows() {
		if row.repeats(r.header) {
			continue
		}
		for at := range row.filledCells() {
			if at < len(r.filled) {
				r.filled[at] = true
			}
		}
		if odd, isOdd := r.odd[row.number]; isOdd {
			r.leaveOut(row, odd)
		} else {
			r.read(row)
		}
		if len(r.npcs) > MaxNPCs {
			return errTooManyNPCs
		}
		if len(r.problems) >= problemsListed {
			return errors.Join(r.problems[:problemsListed]...)
		}
	}
	if r.problems == nil && r.npcs == nil {
		return r.errNoNPCs()
	}
	r.ruleOutRepeatedNames()
	return errors.Join(r.problems...)
}

func (r *fileReader) read(row row) {
	cells, err := row.byColumn(r.layout)
	if err != nil {
		r.problems = append(r.problems, err)
		return
	}
	if cells.allOptional() {
		return // The row holds only a note in an ignored column.
	}
	npc, problems := r.npcOf(cells)
	if earlierRow := r.rowOf[names.Key(npc.Name)]; earlierRow != 0 && npc.Name != "" {
		repeated := lang.Error("roster.cell.name_repeated",
			lang.Text("Name", escapeQuoted(npc.Name)), lang.Number("Row", earlierRow))
		problems = append(problems, CellError{NameColumn, repeated})
	} else {
		r.rowOf[names.Key(npc.Name)] = row.number
	}
	for _, problem := range problems {
		r.report(row, problem)
	}
	r.npcs = append(r.npcs, npc)
	r.noteNPCRow(row)
	if r.getsDefaultHealth(cells) {
		r.defaultHealth = append(r.defaultHealth, npc.Name)
	}
}

func (r *fileReader) npcOf(cells Cells) (sheet.Fighter, []CellError) {
	name := names.Tidy(cells[NameColumn])
	if r.isBulleted {
		cells[NameColumn] = withoutListMark(name)
	}
	npc := sheet.Named("")
	npc.Sheet = r.defaults
	problems := Apply(r.language, &npc, r.armoury, cells)
	if blank(name) {
		problems = append(problems, CellError{NameColumn, lang.Error("roster.cell.name_missing")})
	}
	return npc, problems
}

func (r *fileReader) report(row row, problem CellError) {
	r.problems = append(r.problems, lang.Error("roster.bad_cell",
		lang.Number("Row", row.number), r.headingOf(problem.Column), lang.Cause("Cause", problem.Err)))
}

// byColumn returns a row's cells, without those that are empty or ignored.
func (r row) byColumn(layout []Column) (Cells, error) {
	cells := Cells{}
	for i, cell := range r.cells {
		if strings.TrimSpace(cell) == "" {
			continue
		}
		if i >= len(layout) {
			return nil, lang.Error("roster.beyond_header",
				lang.Number("Row", r.number), lang.Number("Column", i+1), lang.Text("Typed", cellExcerpt(cell)))
		}
		if column := layout[i]; column != "" {
			cells[column] = cell
		}
	}
	return cells, nil
}

func (r *fileReader) ignored(l lang.Language) (list []string) {
	for i, column := range r.layout {
		if column != "" {
			continue
		}
		if name := names.Tidy(r.header.cells[i]); name != "" {
			list = append(list, name)
		} else if r.filled[i] {
			list = append(list, l.Say("roster.column_without_header", lang.Number("Column", i+1)))
		}
	}
	return list
}

package roster

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// spellings maps a header, without case, spaces or underscores, to its column.
var spellings = func() map[string]Column {
	known := map[string]Column{
		"npc": NameColumn, "monster": NameColumn, "creature": NameColumn, "character": NameColumn,
		"hp": "health", "hitpoints": "health", "init": "initiative",
	}
	for _, column := range columns {
		known[spelling(string(column))] = column
	}
	return known
}()

var withoutSpacing = strings.NewReplacer(" ", "", "_", "")

func spelling(header string) string { return withoutSpacing.Replace(strings.ToLower(tidy(header))) }

func columnOf(header string) Column {
	if len(header) > MaxNameLength {
		return ""
	}
	return spellings[spelling(header)]
}

// knownColumns counts the row's cells that name a column other than an optional one,
// or is 0 if none of them is the name's.
func (r row) knownColumns() int {
	count, named := 0, false
	for _, cell := range r.cells {
		column := columnOf(cell)
		if column != "" && !column.optional() {
			count++
		}
		if column == NameColumn {
			named = true
		}
	}
	if !named {
		return 0
	}
	return count
}

// titleRows is how far down a header is looked for.
const titleRows = 1000

var errNoHeader = errors.New(`no header row: one column must be headed "name" (or npc, monster, creature, character)`)

// findHeader returns the first row with a name column, under the separator that makes the most of it.
func findHeader(text string) (table, row, error) {
	var best table
	var header row
	for _, separator := range ",;\t" {
		candidate := table{text, separator}
		for r := range candidate.rows() {
			belowBest := header.cells != nil && r.number > header.number
			if r.number > titleRows || belowBest {
				break
			}
			if r.knownColumns() == 0 {
				continue
			}
			if r.number != header.number || r.knownColumns() > header.knownColumns() {
				best, header = candidate, r
			}
			break
		}
	}
	if header.cells == nil {
		return best, header, errNoHeader
	}
	return best, header, nil
}

// layout returns each cell's column, "" for one that is ignored.
func (r row) layout() ([]Column, error) {
	layout := make([]Column, len(r.cells))
	// Beside a column headed "name", one headed "creature" holds something else.
	saysName := func(cell string) bool { return spelling(cell) == string(NameColumn) }
	hasPlainName := slices.ContainsFunc(r.cells, saysName)
	for i, cell := range r.cells {
		column := columnOf(cell)
		if column == "" {
			continue
		}
		if column == NameColumn && hasPlainName && !saysName(cell) {
			continue
		}
		if first := slices.Index(layout, column); first >= 0 && !column.optional() {
			return nil, fmt.Errorf("row %d: the columns %q and %q both hold the %s; rename one",
				r.number, r.cells[first], cell, column)
		}
		layout[i] = column
	}
	return layout, nil
}

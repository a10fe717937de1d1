package roster

import (
	"errors"
	"fmt"
	"slices"
)

// missingHeader says what a file has in place of a header.
func missingHeader(rows []headerCandidate) error {
	widest := headerCandidate{}
	for _, r := range rows {
		if r.filled > widest.filled {
			widest = r
		}
	}
	if widest.separator == bar {
		return splitByBars(widest)
	}
	if at := slices.IndexFunc(rows, headerCandidate.headsStats); at >= 0 {
		return unknownNames(rows[at])
	}
	return errors.New(`no column is headed "name" (or npc, monster, enemy, or the like): ` +
		`put such a heading above the names`)
}

func couldBeNPC(c headerCandidate, above []headerCandidate) error {
	if at := slices.IndexFunc(above, headerCandidate.headsStats); at >= 0 {
		return unknownNames(above[at])
	}
	return fmt.Errorf(`row %d could be the header or an NPC: head the column of names "name"`, c.number)
}

func tooNarrow(header, wider headerCandidate) error {
	if wider.separator == bar {
		return splitByBars(wider)
	}
	return fmt.Errorf(`row %d has several cells, so row %d may be only a title: keep one table, `+
		`head the column of names "name", and put a name that has a comma in quotes`, wider.number, header.number)
}

func unknownNames(c headerCandidate) error {
	return fmt.Errorf(`row %d looks like the header, but none of its columns is known to hold the names: `+
		`head that one "name"`, c.number)
}

func splitByBars(c headerCandidate) error {
	return fmt.Errorf(`row %d: the columns are split by "|", as in a Markdown table; `+
		`split them by commas, semicolons or tabs`, c.number)
}

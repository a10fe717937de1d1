package roster

import (
	"fmt"
	"slices"
)

// checkHeader refuses a header that could as well be a title, or an NPC whose type is Monster.
func checkHeader(header clues, above, below []clues) error {
	if header.separator == bar {
		return splitByBars(header)
	}
	if err := checkNotNPC(header, above, below); err != nil {
		return err
	}
	if header.filled == 1 {
		return checkNotTitle(header, below)
	}
	if header.mayBeTitle() && len(below) > 0 && below[0].hasHeadings() {
		return eitherHeader(header, below[0])
	}
	return nil
}

// checkNotNPC refuses a row that may belong to a table whose header is further up, or missing.
func checkNotNPC(header clues, above, below []clues) error {
	if header.saysName || header.hasStatHeading && !header.hasNumber {
		return nil
	}
	numbersBelow := placesOfNumbers(below)
	mayBeRow := header.hasNumber || !header.opensWithName
	for _, earlier := range above {
		if earlier.headsStats() && (mayBeRow || earlier.hasAt(numbersBelow, isHeading)) {
			return likelyHeader(earlier)
		}
	}
	if header.filled == 1 || !looksLikeNPC(header, above, below) {
		return nil
	}
	if top, found := topOfTable(header, above); found {
		return likelyHeader(top)
	}
	return fmt.Errorf(`no header row: row %d has %q in it, but could be an NPC; head the column of names "name"`,
		header.number, tidy(header.cell(header.nameAt)))
}

// placesOfNumbers marks each place at which any of the rows has a number.
func placesOfNumbers(rows []clues) map[int]bool {
	places := map[int]bool{}
	for _, r := range rows {
		for at, cell := range r.cells {
			if isNumber(cell) {
				places[at] = true
			}
		}
	}
	return places
}

// hasAt reports whether the row has a cell of some kind at any of the places.
func (r row) hasAt(places map[int]bool, isOfKind func(cell string) bool) bool {
	for at, cell := range r.cells {
		if places[at] && isOfKind(cell) {
			return true
		}
	}
	return false
}

func isHeading(cell string) bool { return columnOf(cell) != "" }

// checkNotTitle refuses a header of one cell if a row under it may be the real one.
func checkNotTitle(header clues, below []clues) error {
	for i, later := range below {
		switch {
		case later.plainlyHeader() && later.separator == bar:
			return splitByBars(later)
		case later.plainlyHeader() && later.separator != header.separator:
			return fmt.Errorf("row %d, %w", later.number, secondHeader(header.row))
		case later.plainlyHeader():
			return nil // Reading the rows refuses a second header.
		case later.headsStats() && (i == 0 || later.known > 1 || !header.saysName):
			return likelyHeader(later)
		case header.hasMainHeading && (i > 0 || !mostSplitOtherwise(header, below)):
			continue
		case later.filled > 1 && later.separator == bar:
			return splitByBars(later)
		case later.filled > 1:
			return fmt.Errorf(`row %d has several cells, so row %d may be only a title: `+
				`head the column of names "name", and put a name that has a comma in quotes`, later.number, header.number)
		case later.hasMainHeading && isTitle(header.cell(header.nameAt)):
			return eitherHeader(header, later)
		}
	}
	return nil
}

// mostSplitOtherwise reports whether the rows would be read as names such as "Orc;5".
func mostSplitOtherwise(header clues, rows []clues) bool {
	count := 0
	for _, r := range rows {
		if r.separator != header.separator {
			count++
		}
	}
	return count > len(rows)/2
}

func eitherHeader(first, second clues) error {
	return fmt.Errorf(`row %d or row %d could be the header: in the right one, head the column of names "name"`,
		first.number, second.number)
}

// looksLikeNPC judges a row of several cells that does not say "name".
func looksLikeNPC(header clues, above, below []clues) bool {
	switch {
	case header.hasStatHeading:
		return false
	case header.hasNumber && header.hasAt(placesOfNumbers(below), isNumber):
		return true
	case header.hasFamiliarHeading:
		return false
	case headingRecurs(header, below):
		return true
	}
	top, insideTable := topOfTable(header, above)
	if header.opensWithName && !header.hasNumber {
		return insideTable && top.hasHeadings() && !top.hasNameHeading && header.damageHeadings < 2
	}
	return insideTable || !header.hasMainHeading
}

// headingRecurs reports whether "Monster" stands again in its own column, as a type would.
func headingRecurs(header clues, below []clues) bool {
	heading := spelling(header.cell(header.nameAt))
	return slices.ContainsFunc(below, func(later clues) bool {
		return spelling(later.cell(header.nameAt)) == heading && !later.repeats(header.row) && !later.plainlyHeader()
	})
}

// topOfTable returns the first of the unbroken rows of several cells that lead down to a row.
// It finds none unless one of them is as wide as this row.
func topOfTable(c clues, above []clues) (top clues, found bool) {
	top = c
	for _, earlier := range slices.Backward(above) {
		if earlier.number != top.number-1 || earlier.filled < 2 {
			break
		}
		top = earlier
		found = found || earlier.filled >= c.filled
	}
	return top, found
}

// headerWarnings says which row was taken for the header, where another could have been.
func headerWarnings(header clues, above, below []clues) []string {
	titleAt := slices.IndexFunc(above, func(c clues) bool { return c.hasNameHeading })
	mayFollowList := titleAt >= 0 && titleAt < len(above)-1

	_, insideTable := topOfTable(header, above)
	hasOtherHeadings := header.plainlyHeader() || header.hasFamiliarHeading || header.damageHeadings > 1
	mayBeNPC := !hasOtherHeadings && header.filled > 1 && (insideTable || !header.opensWithName || header.hasNumber)

	overHeading := header.filled == 1 && len(below) > 0 && below[0].hasNameHeading && !below[0].repeats(header.row)

	if !mayFollowList && !mayBeNPC && !overHeading && !header.mayBeTitle() {
		return nil
	}
	return []string{fmt.Sprintf("Row %d is taken for the header, so the NPCs are those under it.", header.number)}
}

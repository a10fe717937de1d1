package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// clues is a row, with what its cells suggest that it is: a title, a header or an NPC.
type clues struct {
	row
	separator rune
	// filled counts the cells that are not empty, and known those that name a column that is not optional.
	filled, known int

	hasNameHeading bool
	// nameAt is the place of the first heading for names.
	nameAt int
	// opensWithName is set if that heading is the first cell that is filled.
	opensWithName bool
	// hasMainHeading and saysName are set if any heading for names is of that kind.
	hasMainHeading, saysName bool

	// hasStatHeading is set by a word such as "HP", which is hardly ever anything but a heading.
	hasStatHeading bool
	// damageHeadings counts "Light", "Heavy" and "Counter", which may as well describe an NPC.
	damageHeadings     int
	hasFamiliarHeading bool
	// hasNumber is not set by columns that are numbered 1, 2, 3, as for rounds.
	hasNumber bool
}

func cluesOf(r row) clues {
	found := clues{row: r}
	var numbers []string
	for at, cell := range r.cells {
		cell = strings.TrimSpace(cell)
		if cell == "" {
			continue
		}
		found.filled++
		if isNumber(cell) {
			numbers = append(numbers, cell)
		} else {
			found.noteWord(at, cell)
		}
	}
	found.hasNumber = numbers != nil && !countsUp(numbers)
	return found
}

func (c *clues) noteWord(at int, cell string) {
	column := columnOf(cell)
	if column == "" || column.optional() {
		if column.optional() || slices.Contains(familiarHeadings, spelling(cell)) {
			c.hasFamiliarHeading = true
		}
		return
	}
	c.known++
	switch column {
	case NameColumn:
		c.noteNameHeading(at, nameHeadingOf(cell))
	case "light", "heavy", "counter":
		c.damageHeadings++
	default:
		c.hasStatHeading = true
	}
}

func (c *clues) noteNameHeading(at int, heading nameHeading) {
	if !c.hasNameHeading {
		c.hasNameHeading = true
		c.nameAt = at
		c.opensWithName = c.filled == 1
	}
	c.hasMainHeading = c.hasMainHeading || heading.main
	c.saysName = c.saysName || heading.saysName
}

// plainlyHeader reports whether the row has more of a header than a word such as "Monster".
func (c clues) plainlyHeader() bool {
	return c.saysName || c.hasNameHeading && c.hasStatHeading
}

// headsStats reports whether the row looks like a header, whatever it calls the names.
func (c clues) headsStats() bool { return c.filled > 1 && c.hasStatHeading && !c.hasNumber }

// hasHeadings reports whether the row has a word that heads columns, and no number.
func (c clues) hasHeadings() bool {
	return !c.hasNumber && (c.hasNameHeading || c.hasStatHeading || c.hasFamiliarHeading)
}

// mayBeTitle reports whether the row is like "Foes, act II", with a plural as its only heading.
func (c clues) mayBeTitle() bool {
	return c.filled > 1 && c.known == 1 && !c.hasFamiliarHeading && isTitle(c.cell(c.nameAt))
}

// anyNumber is wider than wholeNumber: it also takes "0.25", "1/4" and "2d6+1".
var anyNumber = regexp.MustCompile(`^[+−-]?\p{Nd}[\p{Nd}.,/d+ -]*(?:\(.*\))?$`)

func isNumber(cell string) bool { return anyNumber.MatchString(strings.TrimSpace(cell)) }

func countsUp(numbers []string) bool {
	for i, number := range numbers {
		if number != strconv.Itoa(i+1) {
			return false
		}
	}
	return len(numbers) > 1
}

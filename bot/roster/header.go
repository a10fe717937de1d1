package roster

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// titleRows is how far down a header is looked for.
const titleRows = 1000

// bar parts the columns of a Markdown table. It is looked for only to say why such a file is refused.
const bar = '|'

var errNoHeader = errors.New(`no header row: one column must be headed "name" (or npc, monster, enemy, or the like)`)

// findHeader returns the first row that has a heading for names and is no title.
func findHeader(text string) (header clues, warnings []string, err error) {
	rows := topRows(text)
	for i, candidate := range rows {
		above, below := rows[:i], rows[i+1:]
		if !candidate.hasNameHeading || candidate.isTitleOf(below) {
			continue
		}
		if err := checkHeader(candidate, above, below); err != nil {
			return clues{}, nil, err
		}
		return candidate, headerWarnings(candidate, above, below), nil
	}
	return clues{}, nil, missingHeader(rows)
}

// topRows splits each row by the separator that makes the most of it, since a title may have none, or another.
func topRows(text string) []clues {
	byNumber := map[int]clues{}
	for _, separator := range []rune{',', ';', '\t', bar} {
		for r := range (table{text, separator}).rows() {
			if r.number > titleRows {
				break
			}
			if strings.Trim(r.cells[0], ",;\t\" ") == "" && len(r.cells) == 1 {
				continue // An empty row, saved with another separator.
			}
			split := cluesOf(r)
			split.separator = separator
			if separator == bar {
				split.hasMainHeading = false // "Monster | Act II" may be a title.
			}
			if best, seen := byNumber[r.number]; !seen || split.makesMoreThan(best) {
				byNumber[r.number] = split
			}
		}
	}
	return slices.SortedFunc(maps.Values(byNumber), func(a, b clues) int { return a.number - b.number })
}

func (c clues) makesMoreThan(other clues) bool {
	switch {
	case c.hasMainHeading != other.hasMainHeading:
		return c.hasMainHeading
	case c.hasNameHeading != other.hasNameHeading:
		return c.hasNameHeading
	case c.hasNameHeading || c.known != other.known:
		return c.known > other.known
	default:
		return c.filled > other.filled
	}
}

// isTitleOf reports whether a row with a heading for names, such as "Monsters", stands above the real header.
func (c clues) isTitleOf(below []clues) bool {
	if len(below) == 0 {
		return false
	}
	if c.hasMainHeading {
		// A list of names may lie between such a heading and a later header, so only the next row counts.
		next := below[0]
		namesInHeader := next.opensWithName || next.hasNameHeading && next.hasFamiliarHeading
		headsMore := namesInHeader && next.filled > 1 && !next.hasNumber
		return c.filled == 1 && (next.plainlyHeader() || headsMore)
	}
	previous := c
	for _, later := range below {
		if later.hasNameHeading {
			return c.yieldsTo(later, previous)
		}
		if c.filled > 1 && later.filled > 1 && !c.hasNumber && c.separator != bar {
			return false // It has a table of its own.
		}
		previous = later
	}
	return false
}

// yieldsTo reports whether a later row is a better header than c. Previous is the last filled row above the later one.
func (c clues) yieldsTo(later, previous clues) bool {
	isNext := previous.number == c.number
	afterGap := later.number > previous.number+1
	switch {
	case later.plainlyHeader() && (later.saysName || !later.hasNumber || !c.hasStatHeading):
		return isNext || !c.hasStatHeading
	case later.hasNumber || c.hasStatHeading:
		return false
	case c.mayBeTitle() && later.opensWithName && isNext:
		return true
	case c.filled > 1:
		return later.hasMainHeading && (later.hasFamiliarHeading || later.opensWithName && !c.hasFamiliarHeading)
	case later.filled > 1:
		return true
	default:
		return (isNext || afterGap) && (later.hasMainHeading || isTitle(c.cell(c.nameAt)))
	}
}

// missingHeader says what a file has in place of a header.
func missingHeader(rows []clues) error {
	if likely := slices.IndexFunc(rows, clues.headsStats); likely >= 0 {
		return likelyHeader(rows[likely])
	}
	widest := clues{}
	for _, r := range rows {
		if r.filled > widest.filled {
			widest = r
		}
	}
	if widest.separator == bar {
		return splitByBars(widest)
	}
	return errNoHeader
}

func likelyHeader(c clues) error {
	if c.separator == bar {
		return splitByBars(c)
	}
	return fmt.Errorf(`row %d looks like the header, but none of its columns is known to hold the names: `+
		`head that one "name"`, c.number)
}

func secondHeader(first row) error {
	return fmt.Errorf("a second header, unlike that of row %d: keep one table in a file", first.number)
}

func splitByBars(c clues) error {
	return fmt.Errorf(`row %d: the columns are split by "|", as in a Markdown table; `+
		`split them by commas, semicolons or tabs`, c.number)
}

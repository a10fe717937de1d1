package roster

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"duelbot/rules/lang"
)

// titleRows is how far down a header is looked for.
const titleRows = 1000

// bar parts the columns of a Markdown table. It is looked for only to say why such a file is refused.
const bar = '|'

// headerCandidate is a row, with what the rules of findHeader ask about it.
type headerCandidate struct {
	row
	separator rune
	// english is the cells, with each heading of another language put into English.
	english []string
	// filled counts the cells that are not empty, words those that are no numbers, and headings those of columns
	// that are not optional.
	filled, words, headings int
	hasNumber               bool
	// names is the best heading for names, and opensWithNames is set if the first filled cell is one.
	names          nameHeading
	opensWithNames bool
	// otherNameHeading is a heading such as "Party Member Name", in a header that has no known one for names.
	otherNameHeading string
	// sure is set by "name", "HP" or "Init". Unlike "Monster" or "Heavy", these do not describe an NPC.
	sure bool
}

func candidateOf(language lang.Code, r row) headerCandidate {
	c := headerCandidate{row: r, english: headingsInEnglish(language, r.cells)}
	for _, cell := range c.english {
		if strings.TrimSpace(cell) == "" {
			continue
		}
		c.filled++
		if isNumber(cell) {
			c.hasNumber = true
			continue
		}
		c.words++
		column, heading := columnOf(cell), nameHeadingOf(cell)
		if column != "" && !column.optional() {
			c.headings++
		}
		if heading.rank > c.names.rank {
			c.names = heading
		}
		if column == NameColumn && c.filled == 1 {
			c.opensWithNames = true
		}
		if heading.saysName || column.isToughness() || column == "initiative" {
			c.sure = true
		}
	}
	return c
}

func (c headerCandidate) headsNames() bool   { return c.names.rank != notForNames }
func (c headerCandidate) headsStats() bool   { return c.sure && c.filled > 1 && !c.hasNumber }
func (c headerCandidate) isLonePlural() bool { return c.filled == 1 && c.names.plural }

// continuesTable reports whether the row stands right under one of several cells, and has no more than that.
func (c headerCandidate) continuesTable(previous headerCandidate) bool {
	return previous.number == c.number-1 && previous.filled > 1 && previous.filled >= c.filled
}

// anyNumber is wider than wholeNumber: it also takes "0.25", "1/4", "2d6+1" and "6E+00".
var anyNumber = regexp.MustCompile(`^[+−-]?\p{Nd}[\p{Nd}.,/d+ -]*(?:[eE][+-]?\d+)?(?:\(.*\))?$`)

func isNumber(cell string) bool { return anyNumber.MatchString(strings.TrimSpace(cell)) }

// topRows splits each row by the separator that makes the most of it, since a title may have none, or another.
func topRows(language lang.Code, text string) []headerCandidate {
	byNumber := map[int]headerCandidate{}
	for _, separator := range []rune{',', ';', '\t', bar} {
		for r := range (table{text, separator}).rows() {
			if r.number > titleRows {
				break
			}
			if len(r.cells) == 1 && strings.Trim(r.cells[0], ",;\t\" ") == "" {
				continue // An empty row, saved with another separator.
			}
			split := candidateOf(language, r)
			split.separator = separator
			if split.isBetterSplitThan(byNumber[r.number]) {
				byNumber[r.number] = split
			}
		}
	}
	return slices.SortedFunc(maps.Values(byNumber), func(a, b headerCandidate) int { return a.number - b.number })
}

func (c headerCandidate) isBetterSplitThan(other headerCandidate) bool {
	if c.headings != other.headings {
		return c.headings > other.headings
	}
	if c.names.rank != other.names.rank {
		return c.names.rank > other.names.rank
	}
	return c.filled > other.filled
}

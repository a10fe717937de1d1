package roster

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/rules/match"
)

// File is what a spreadsheet's file holds.
type File struct {
	NPCs []NPC
	// Ignored lists the columns that were not read.
	Ignored []string
	// warnings says why a known column was not read, and where the sheet left room for doubt.
	warnings     []string
	hasWounds    bool
	hasSkills    bool
	hasPortraits bool
}

// HasWounds reports whether the file has a column of wounds, and it was read.
func (f File) HasWounds() bool { return f.hasWounds }

// HasSkills reports whether the file has a column of skills, and it was read.
func (f File) HasSkills() bool { return f.hasSkills }

// HasPortraits reports whether the file has a column of portraits, and it was read.
func (f File) HasPortraits() bool { return f.hasPortraits }

// Read reads a CSV or TSV file whole, or else says which rows and columns are at fault.
func Read(data []byte) (File, error) { return ReadOver(data, match.DefaultSheet(), Armoury{}) }

// ReadOver is Read with every row starting from a server's default sheet, and with its armoury at hand.
func ReadOver(data []byte, defaults match.Sheet, armoury Armoury) (File, error) {
	if len(data) > MaxBytes {
		return File{}, fmt.Errorf("the file is over the limit of %d MiB", MaxBytes>>20)
	}
	text, err := decodeText(data)
	if err != nil {
		return File{}, err
	}
	if jsonOpening.MatchString(text) {
		return File{}, errJSON
	}
	if err := checkLines(text); err != nil {
		return File{}, err
	}
	header, warnings, err := findHeader(text)
	if err != nil {
		return File{}, err
	}
	layout, layoutWarnings, err := header.layout()
	if err != nil {
		return File{}, err
	}
	r := fileReader{
		sheet:    table{text, header.separator},
		header:   header.row,
		layout:   layout,
		nameAt:   slices.Index(layout, NameColumn),
		defaults: defaults,
		armoury:  armoury,
		filled:   make([]bool, len(layout)),
		rowOf:    map[string]int{},
	}
	if err := r.sheet.checkSize(header.number); err != nil {
		return File{}, err
	}
	if err := r.sheet.checkQuotes(header.number); err != nil {
		return File{}, err
	}
	unreadable := r.dropUnreadable()
	if err := r.readRows(); err != nil {
		return File{}, err
	}
	misreadings, err := r.misreadings()
	if err != nil {
		return File{}, err
	}
	return File{
		NPCs:         r.npcs,
		Ignored:      r.ignored(),
		warnings:     slices.Concat(warnings, layoutWarnings, unreadable, misreadings),
		hasWounds:    slices.Contains(r.layout, woundsColumn),
		hasSkills:    slices.Contains(r.layout, SkillColumn),
		hasPortraits: slices.Contains(r.layout, portraitColumn),
	}, nil
}

// longFight is the health from which a default fighter no longer wins within the default round limit.
const longFight = 20

// Warning says if a column could not be read, the header or a row is in doubt, or the sheet looks made for
// another game. It is otherwise empty.
func (f File) Warning() string {
	warnings := slices.Clone(f.warnings)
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

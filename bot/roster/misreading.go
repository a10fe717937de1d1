package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"duelbot/rules/names"
)

// npcRow is what misreadings needs of an NPC's row. It holds no cells, since a file may have millions.
type npcRow struct {
	number      int
	name        string
	hasOnlyName bool
}

func (r *fileReader) noteNPCRow(row row) {
	filled := 0
	for at, cell := range row.cells {
		// A cell beyond the header is refused before this, unless it is empty.
		if strings.TrimSpace(cell) != "" {
			filled++
			r.hasNumber[at] = r.hasNumber[at] || isNumber(cell)
		}
	}
	r.npcRows = append(r.npcRows, npcRow{number: row.number, name: row.cell(r.nameAt), hasOnlyName: filled <= 1})
}

// misreadings looks over a sheet whose every row could be read, for signs that it means something else.
func (r *fileReader) misreadings() (warnings []string, err error) {
	sideways, err := r.checkSideways()
	if err != nil {
		return nil, err
	}
	return slices.Concat(sideways, r.warnOfNamesAlone(), r.warnOfUnreadHealth()), nil
}

// checkSideways finds a sheet that has a column for each NPC, so that "HP" and "Init" were read as names.
func (r *fileReader) checkSideways() (warnings []string, err error) {
	if r.header.width == 1 || slices.Contains(r.layout, healthColumn) {
		return nil, nil
	}
	var stats []npcRow
	onlyAttacks := true
	for _, npc := range r.npcRows {
		column := columnOf(npc.name)
		if column == "" || column == NameColumn {
			continue
		}
		stats = append(stats, npc)
		if column != "light" && column != "heavy" {
			onlyAttacks = false
		}
	}
	if stats == nil {
		return nil, nil
	}
	const cure = `give each NPC a row and each stat a column, such as "health"`
	// A squad may well have one NPC called Light and another called Heavy.
	if len(stats) > 1 && !onlyAttacks {
		return nil, fmt.Errorf("the sheet looks turned on its side, with stats for names in %s: %s", listRows(stats), cure)
	}
	warning := fmt.Sprintf("A stat is taken for an NPC in %s. If the sheet is turned on its side, %s.",
		listRows(stats), cure)
	return []string{warning}, nil
}

// warnOfNamesAlone names the NPCs that could be titles, unless they are named already for their empty health.
func (r *fileReader) warnOfNamesAlone() []string {
	alone := slices.DeleteFunc(slices.Clone(r.npcRows), func(npc npcRow) bool { return !npc.hasOnlyName })
	if len(alone) == 0 || len(alone) == len(r.npcRows) || slices.Contains(r.layout, healthColumn) {
		return nil
	}
	return []string{fmt.Sprintf("There is only a name in %s. Delete any that is a title.", listRows(alone))}
}

// suggestsHealth matches the spelling of "Max HP", "HP (max)", "Hit Pts" and "Health points".
var suggestsHealth = regexp.MustCompile(`^hp|hp$|hp\PL|h\.p|health|hit-?p|^hits$|^life(?:p|$)`)

// warnOfUnreadHealth finds a column of health that was ignored for its heading.
func (r *fileReader) warnOfUnreadHealth() []string {
	if slices.Contains(r.layout, healthColumn) {
		return nil
	}
	for at, heading := range r.header.cells {
		if suggestsHealth.MatchString(normalizeHeading(heading)) && r.hasNumber[at] {
			return []string{fmt.Sprintf(`The column %.40q of row %d is ignored, so everyone gets the default health `+
				`of %d. To use it, head it "health".`, names.Tidy(heading), r.header.number, r.defaults.Health)}
		}
	}
	return nil
}

// rowsListed is how many rows one warning names.
const rowsListed = 3

// listRows returns, for example, `row 4 ("Allies"), row 9 ("Beasts")`.
func listRows(rows []npcRow) string {
	var named []string
	for _, row := range rows[:min(len(rows), rowsListed)] {
		named = append(named, fmt.Sprintf("row %d (%q)", row.number, names.Tidy(row.name)))
	}
	list := strings.Join(named, ", ")
	if len(rows) > rowsListed {
		list += fmt.Sprintf(" and %d more", len(rows)-rowsListed)
	}
	return list
}

package roster

import (
	"regexp"
	"slices"
	"strings"

	"duelbot/rules/lang"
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
func (r *fileReader) misreadings() (warnings []lang.Phrase, err error) {
	sideways, err := r.checkSideways()
	if err != nil {
		return nil, err
	}
	return slices.Concat(
		sideways, r.warnOfNamesAlone(), r.warnOfUnreadHealth(), r.warnOfClasses(), r.warnOfOlderExport()), nil
}

// checkSideways finds a sheet that has a column for each NPC, so that "HP" and "Init" were read as names.
func (r *fileReader) checkSideways() (warnings []lang.Phrase, err error) {
	if r.header.width == 1 || r.hasToughnessColumn() {
		return nil, nil
	}
	var stats []npcRow
	onlyAttacks := true
	for _, npc := range r.npcRows {
		column := columnOf(headingInEnglish(r.language, npc.name))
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
	// A squad may well have one NPC called Light and another called Heavy.
	if len(stats) > 1 && !onlyAttacks {
		return nil, lang.Error("roster.sideways", lang.Part("Rows", listRows(stats)))
	}
	return []lang.Phrase{lang.New("roster.warning.sideways", lang.Part("Rows", listRows(stats)))}, nil
}

// warnOfNamesAlone names the NPCs that could be titles, unless they are named already for their empty health.
func (r *fileReader) warnOfNamesAlone() []lang.Phrase {
	alone := slices.DeleteFunc(slices.Clone(r.npcRows), func(npc npcRow) bool { return !npc.hasOnlyName })
	if len(alone) == 0 || len(alone) == len(r.npcRows) || r.hasToughnessColumn() {
		return nil
	}
	return []lang.Phrase{lang.New("roster.warning.only_a_name", lang.Part("Rows", listRows(alone)))}
}

// suggestsHealth matches the spelling of "Avg HP", "Hit Pts" and "Health points".
var suggestsHealth = regexp.MustCompile(`^hp|hp$|hp\PL|h\.p|health|hit-?p|^hits$|^life(?:p|$)`)

// warnOfUnreadHealth finds a column of health that was ignored for its heading.
func (r *fileReader) warnOfUnreadHealth() []lang.Phrase {
	if r.hasToughnessColumn() {
		return nil
	}
	for at, heading := range r.header.cells {
		if suggestsHealth.MatchString(normalizeHeading(heading)) && r.hasNumber[at] {
			return []lang.Phrase{lang.New("roster.warning.unread_health",
				lang.Text("Heading", cellExcerpt(names.Tidy(heading))),
				lang.Number("Row", r.header.number), lang.Number("Health", r.defaults.Health))}
		}
	}
	return nil
}

// rowsListed is how many rows one warning names.
const rowsListed = 3

// listRows returns, for example, `row 4 ("Allies"), row 9 ("Beasts")`.
func listRows(rows []npcRow) lang.Phrase {
	list := rows[0].phrase()
	for _, row := range rows[1:min(len(rows), rowsListed)] {
		list = lang.New("roster.rows.next", lang.Part("Rows", list), lang.Part("Next", row.phrase()))
	}
	if len(rows) > rowsListed {
		return lang.New("roster.rows.more", lang.Part("Rows", list), lang.Count(len(rows)-rowsListed))
	}
	return list
}

func (r npcRow) phrase() lang.Phrase {
	return lang.New("roster.rows.row", lang.Number("Row", r.number), lang.Text("Name", escapeQuoted(names.Tidy(r.name))))
}

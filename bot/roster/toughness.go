package roster

import (
	"regexp"
	"slices"
	"strconv"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/sheet"
)

// A row gives an NPC either health or hit points. This file has what the two columns share.

// HitPointsRange is that of health, under the other name.
func HitPointsRange() rules.Range { return rangeOfToughness(HitPointsColumn) }

func rangeOfToughness(column Column) rules.Range {
	bounds := numberIn(new(sheet.Fighter), HealthColumn).Range
	bounds.Stat = rules.Stat(column)
	return bounds
}

func (c Column) isToughness() bool { return c == HealthColumn || c == HitPointsColumn }

func (c Column) unit() sheet.Unit {
	if c == HitPointsColumn {
		return sheet.InHitPoints
	}
	return sheet.InHealth
}

func setToughness(n *sheet.Fighter, column Column, text string) error {
	full, err := parseWhole(text)
	if err != nil {
		return err
	}
	if err := rangeOfToughness(column).Check(full); err != nil {
		return err
	}
	n.SetToughness(column.unit(), full)
	return nil
}

// toughnessCell is empty in the column that the NPC does not use.
func toughnessCell(n *sheet.Fighter, column Column) string {
	if n.Unit != column.unit() {
		return ""
	}
	return strconv.Itoa(n.Health)
}

func (r *fileReader) hasToughnessColumn() bool {
	return slices.ContainsFunc(r.layout, Column.isToughness)
}

// toughnessCells returns a row's health and hit points alone.
func (r *fileReader) toughnessCells(row row) Cells {
	return Cells{
		HealthColumn:    row.cell(slices.Index(r.layout, HealthColumn)),
		HitPointsColumn: row.cell(slices.Index(r.layout, HitPointsColumn)),
	}
}

// getsDefaultHealth is false throughout a file without either column, where the default surprises nobody.
func (r *fileReader) getsDefaultHealth(cells Cells) bool {
	return r.hasToughnessColumn() && blank(names.Tidy(cells[HealthColumn])) && blank(names.Tidy(cells[HitPointsColumn]))
}

// maximumHeading matches "Max HP", "HP (max)" and "Hit Point Maximum", once they are normalized.
var maximumHeading = regexp.MustCompile(
	`^(?:max(?:imum|\.)?-?(?:hp|hitpoints?)|(?:hp|hitpoints?)[(-]?max(?:imum|\.)?\)?)$`)

func headsMaximum(cell string) bool { return maximumHeading.MatchString(normalizeHeading(cell)) }

// ignoredHitPoints returns the place of a heading for hit points that gives way to another, or -1.
// Beside "Max HP", a plain "HP" is what is left of them. Beside "health", it is "Max HP" that is another game's note.
func (c headerCandidate) ignoredHitPoints() (at int, warnings []lang.Phrase) {
	maximumAt := slices.IndexFunc(c.english, headsMaximum)
	isPlain := func(cell string) bool { return columnOf(cell).isToughness() && !headsMaximum(cell) }
	plainAt := slices.IndexFunc(c.english, isPlain)
	if maximumAt < 0 || plainAt < 0 {
		return -1, nil
	}
	chosenAt, ignoredAt := maximumAt, plainAt
	if columnOf(c.english[plainAt]) == HealthColumn {
		chosenAt, ignoredAt = plainAt, maximumAt
	}
	return ignoredAt, []lang.Phrase{lang.New("roster.warning.toughness_column",
		lang.Text("Chosen", escapeQuoted(names.Tidy(c.cells[chosenAt]))),
		lang.Text("Other", escapeQuoted(names.Tidy(c.cells[ignoredAt]))))}
}

// CountLikelyHitPoints counts the NPCs whose health is probably meant as hit points.
func (f File) CountLikelyHitPoints(houseHealth int) (count int) {
	for _, npc := range f.NPCs {
		if npc.Unit == sheet.InHealth && sheet.LooksLikeHitPoints(npc.Health, houseHealth) {
			count++
		}
	}
	return count
}

// TakeHealthAsHitPoints reads the file as if its column of health had been headed "hp".
func (f *File) TakeHealthAsHitPoints() {
	hasDefault := map[string]bool{}
	for _, name := range f.DefaultHealth {
		hasDefault[names.Loose(name)] = true
	}
	for i, npc := range f.NPCs {
		if !hasDefault[names.Loose(npc.Name)] {
			f.NPCs[i].Unit = sheet.InHitPoints
		}
	}
}

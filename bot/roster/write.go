package roster

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"

	"duelbot/rules/sheet"
)

// Write returns a CSV file that ReadOver, with the same armoury, reads back as the same NPCs.
func Write(npcs []sheet.Fighter, armoury Armoury) ([]byte, error) {
	rows := make([][]string, len(npcs)+1)
	for _, column := range columns {
		rows[0] = append(rows[0], string(column))
	}
	for i, npc := range npcs {
		implied := impliedColumns(&npc, armoury)
		rows[i+1] = make([]string, len(columns))
		for at, column := range columns {
			if !slices.Contains(implied, column) {
				rows[i+1][at] = exportedCell(&npc, column)
			}
		}
	}
	// Without a byte-order mark, Excel does not take the file for UTF-8.
	file := bytes.NewBufferString("\uFEFF")
	err := csv.NewWriter(file).WriteAll(rows)
	return file.Bytes(), err
}

// impliedColumns lists the numbers and effects that are simply those of the weapon's name.
// An export leaves them out, so that a GM who changes the name gets the new weapon's.
func impliedColumns(n *sheet.Fighter, armoury Armoury) []Column {
	byName := sheet.Named("")
	if err := setWeapon(&byName, armoury, n.Weapon.Name); err != nil || byName.Weapon.Name != n.Weapon.Name {
		return nil // The name alone would find another weapon.
	}
	if isTranslation(n.Weapon.Name) {
		return nil // It would, in a server of another language.
	}
	if _, isListed := armoury.Find(n.Weapon.Name); !isListed && byName.Weapon != n.Weapon {
		return nil // A weapon of the NPC's own is written whole.
	}
	differs := func(column Column) bool { return cellValue(n, column) != cellValue(&byName, column) }
	return slices.DeleteFunc(slices.Clone(weaponColumns), differs)
}

// exportedCell returns a value as it is written in a file.
func exportedCell(n *sheet.Fighter, column Column) string {
	if column == NameColumn || column == WeaponColumn || column == SkillColumn {
		return escape(cellValue(n, column))
	}
	return cellValue(n, column)
}

// escape puts an apostrophe before text that a spreadsheet would run as a formula,
// or that Read would take for a blank cell, a total, a title or an item of a list.
func escape(text string) string {
	if needsEscape(text) {
		return "'" + text
	}
	return text
}

// unescape undoes escape, and leaves alone an apostrophe that belongs to the text.
func unescape(text string) string {
	if rest, escaped := strings.CutPrefix(text, "'"); escaped && needsEscape(rest) {
		return rest
	}
	return text
}

func needsEscape(text string) bool {
	text = strings.TrimLeft(text, "'")
	if text == "" {
		return false
	}
	isFormula := strings.ContainsRune("=+-@", rune(text[0]))
	return isFormula || blank(text) || totalLabel.MatchString(text) || isTitle(text) || listMark.MatchString(text)
}

package roster

import (
	"slices"
	"strings"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// A preview shows columns and cells as a file in the server's language would have them.

// HeadingIn returns the column's heading in a language.
func (c Column) HeadingIn(language lang.Code) string {
	return language.Vocabulary().Headings.Show(string(c))
}

// ShowCell returns a cell of an export in a language. The names that members have given stay as they are.
func ShowCell(language lang.Code, column Column, cell string) string {
	wordByWord := func(words string) string { return anyWord.ReplaceAllStringFunc(words, cellWords(language).Show) }
	switch {
	case column == WeaponColumn:
		return language.Vocabulary().Weapons.Show(cell)
	case column == vitalColumn:
		return lang.Of(language).Say(lang.KeyOf("import.cell", cell))
	case column.isToughness(): // It may name the other of the two columns.
		return anyWord.ReplaceAllStringFunc(cell, language.Vocabulary().Headings.Show)
	case column == SkillColumn && cell != none:
		name, _, _ := splitSkill(cell)
		return language.Vocabulary().Skills.Show(name) + wordByWord(strings.TrimPrefix(cell, name))
	case slices.Contains([]Column{SkillColumn, EffectsColumn, styleColumn}, column):
		return wordByWord(cell)
	}
	return cell
}

// headingOf names a column in an error: as the file does, if that is in another language.
func (r *fileReader) headingOf(column Column) lang.Value {
	for at, english := range r.headings {
		if columnOf(english) == column && english != r.header.cells[at] {
			return lang.Text("Column", names.Tidy(r.header.cells[at]))
		}
	}
	return lang.Text("Column", string(column))
}

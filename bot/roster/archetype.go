package roster

import (
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// Class returns what the cells give as the archetype. It is false if they give none, or none that is known.
func (c Cells) Class(language lang.Code) (sheet.Class, bool) {
	class, err := sheet.ParseClass(language, c[ArchetypeColumn])
	return class, err == nil
}

// setArchetype comes before the other cells, which override it. Its weapon is found as if it had been named.
func setArchetype(language lang.Code, n *sheet.Fighter, armoury Armoury, cells Cells) error {
	class, err := sheet.ParseClass(language, names.Tidy(cells[ArchetypeColumn]))
	if err != nil {
		return err
	}
	inHand := n.Weapon
	n.Become(class.Nearest)
	// Naming a home-made weapon that is in hand keeps it. No armoury has it, so nothing else could.
	if named, _, _ := NewArmoury(language, []pressure.Weapon{inHand}).FindTyped(cells[WeaponColumn]); named == inHand {
		n.Weapon = inHand
	} else if own, found := armoury.Find(n.Weapon.Name); found {
		n.Weapon = own
	}
	return nil
}

// warnOfClasses says if a class is read as an archetype, or if a column that is ignored could be.
func (r *fileReader) warnOfClasses() []lang.Phrase {
	if at := slices.Index(r.layout, ArchetypeColumn); at >= 0 {
		return r.warnOfClassRead(at)
	}
	// Rosters of other games have this column, and it must not change their numbers unasked.
	at := slices.IndexFunc(r.headings, func(heading string) bool { return normalizeHeading(heading) == "class" })
	if at < 0 || !r.holdsOnlyClasses(at) {
		return nil
	}
	return []lang.Phrase{lang.New("archetype.warning.class_column", lang.Text("Heading", names.Tidy(r.header.cells[at])))}
}

func (r *fileReader) warnOfClassRead(at int) []lang.Phrase {
	for row := range r.rowsOfNPCs() {
		if class, err := sheet.ParseClass(r.language, row.cell(at)); err == nil && !class.IsArchetype {
			return []lang.Phrase{lang.New("archetype.warning.class_in_file", lang.Text("Class", class.Name),
				lang.Number("Row", row.number), lang.Text("Archetype", class.Nearest.NameIn(r.language)))}
		}
	}
	return nil
}

func (r *fileReader) holdsOnlyClasses(at int) bool {
	hasClass := false
	for row := range r.rowsOfNPCs() {
		cell := names.Tidy(row.cell(at))
		if blank(cell) {
			continue
		}
		if !r.isClass(cell) {
			return false
		}
		hasClass = true
	}
	return hasClass
}

func (r *fileReader) isClass(cell string) bool {
	_, err := sheet.ParseClass(r.language, cell)
	return err == nil
}

package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// Column names something on a sheet. Every number is a column under its stat's name.
type Column string

// The columns that are not stats.
const (
	NameColumn      Column = "name"
	HitPointsColumn Column = "hp"
	ArchetypeColumn Column = "archetype"
	WeaponColumn    Column = "weapon"
	EffectsColumn   Column = "effects"
	styleColumn     Column = "style"
	FleesAtColumn   Column = "flees_at"
	facesColumn     Column = "faces"
	vitalColumn     Column = "vital"
	woundsColumn    Column = "wounds"
	SkillColumn     Column = "skill"
	PortraitColumn  Column = "portrait"
)

// HealthColumn has health in the duel's own units. A row fills either it or HitPointsColumn.
const HealthColumn = Column(rules.HealthStat)

// columns is the order of an export, and of reading: a weapon comes before what overrides it,
// and health before the wounds that it bounds.
var columns = []Column{
	NameColumn, HealthColumn, HitPointsColumn, "reflexes", "agility", "composure", "initiative", "tokens",
	WeaponColumn, "light", "heavy", "counter", EffectsColumn, styleColumn, FleesAtColumn,
	facesColumn, vitalColumn, woundsColumn, SkillColumn, PortraitColumn,
}

// readColumns are those that a file can have. A sheet does not remember its archetype, so an export has none.
var readColumns = append([]Column{ArchetypeColumn}, columns...)

// weaponColumns hold all of a weapon but its name.
var weaponColumns = []Column{"light", "heavy", "counter", EffectsColumn}

var optionalColumns = []Column{ArchetypeColumn, facesColumn, vitalColumn, woundsColumn, SkillColumn, PortraitColumn}

// optional reports whether a roster that imports must keep doing so, whatever it has under this column's
// name. Such a column is ignored unless all of it can be read.
func (c Column) optional() bool {
	return slices.Contains(optionalColumns, c)
}

// isNumeric reports whether every cell of the column must be a number.
func (c Column) isNumeric() bool {
	return c != "" && !c.optional() && !slices.Contains([]Column{NameColumn, WeaponColumn, EffectsColumn, styleColumn}, c)
}

// Cells is what a row, or a command, says of an NPC.
type Cells map[Column]string

// CellError is a cell that cannot be read. Err is the part that a member is told.
type CellError struct {
	Column Column
	Err    error
}

func (e CellError) Error() string { return fmt.Sprintf("column %s: %v", e.Column, e.Err) }

// Apply changes the NPC by every cell that is not blank, and lists those it cannot read.
// Their words may be English, or in the language.
// Wounds that a lowered health no longer leaves room for are cut to 1 short of it.
func Apply(language lang.Code, n *sheet.Fighter, armoury Armoury, cells Cells) (problems []CellError) {
	// A weapon that is given whole needs nothing from the armoury, and keeps its name as it is typed.
	isBlank := func(column Column) bool { return blank(names.Tidy(cells[column])) }
	isWholeWeapon := !slices.ContainsFunc(weaponColumns, isBlank)
	for _, column := range readColumns {
		text := names.Tidy(cells[column])
		if blank(text) {
			continue
		}
		var err error
		switch {
		case column == HitPointsColumn && !isBlank(HealthColumn):
			err = lang.Error("roster.cell.health_and_hit_points")
		case column == ArchetypeColumn:
			err = setArchetype(language, n, armoury, cells)
		case column == WeaponColumn && isWholeWeapon:
			n.Weapon.Name, err = names.Clean(unescape(text))
		default:
			err = setCell(n, armoury, column, cellInEnglish(language, column, unescape(text)))
		}
		if err != nil {
			problems = append(problems, CellError{column, err})
		}
	}
	return problems
}

func blank(text string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "n/a"}, strings.ToLower(text))
}

func setCell(n *sheet.Fighter, armoury Armoury, column Column, text string) (err error) {
	switch column {
	case NameColumn:
		n.Name, err = names.Clean(text)
	case WeaponColumn:
		err = setWeapon(n, armoury, text)
	case EffectsColumn:
		err = setEffects(n, text)
	case SkillColumn:
		n.Skill, err = parseSkill(text)
	case PortraitColumn:
		n.Portrait, err = parsePortrait(text)
	case styleColumn:
		n.Style, err = npc.ParseStyle(text)
	case facesColumn:
		err = setFaces(n, text)
	case vitalColumn:
		n.Vital, err = parseYesNo(text)
	case woundsColumn:
		err = setWounds(n, text)
	case HealthColumn, HitPointsColumn:
		err = setToughness(n, column, text)
	default:
		err = setNumber(n, column, text)
	}
	return err
}

func setWounds(n *sheet.Fighter, text string) error {
	wounds, err := parseWhole(text)
	if err != nil {
		return err
	}
	if wounds < 0 || wounds >= n.Health {
		key := lang.Key("roster.cell.wounds")
		if n.Unit == sheet.InHitPoints {
			key = "roster.cell.wounds_of_hit_points"
		}
		return lang.Error(key,
			lang.Number("Health", n.Health), lang.Number("Most", n.Health-1), lang.Number("Wounds", wounds))
	}
	n.Wounds = wounds
	return nil
}

func setFaces(n *sheet.Fighter, text string) error {
	faces, err := parseWhole(text)
	if err != nil {
		return err
	}
	return n.SetFaces(faces)
}

func setNumber(n *sheet.Fighter, column Column, text string) error {
	if column == FleesAtColumn && strings.EqualFold(text, "never") {
		text = "0"
	}
	value, err := parseWhole(text)
	if err != nil {
		return err
	}
	number := numberIn(n, column)
	if err := number.Check(value); err != nil {
		return err
	}
	*number.Value = value
	return nil
}

func cellValue(n *sheet.Fighter, column Column) string {
	switch column {
	case NameColumn:
		return n.Name
	case WeaponColumn:
		return n.Weapon.Name
	case EffectsColumn:
		return n.Weapon.Effects.String()
	case SkillColumn:
		return FormatSkill(n.Skill)
	case PortraitColumn:
		return n.Portrait
	case HealthColumn, HitPointsColumn:
		return toughnessCell(n, column)
	case styleColumn:
		return string(n.Style)
	case facesColumn:
		return strconv.Itoa(n.FacesAtOnce())
	case vitalColumn:
		return strconv.FormatBool(n.Vital)
	case woundsColumn:
		return strconv.Itoa(n.Wounds)
	default:
		return strconv.Itoa(*numberIn(n, column).Value)
	}
}

func numberIn(n *sheet.Fighter, column Column) pressure.Number {
	numbers := n.Numbers()
	at := slices.IndexFunc(numbers, func(number pressure.Number) bool { return Column(number.Stat) == column })
	return numbers[at]
}

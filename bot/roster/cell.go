package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"duelbot/rules"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// Column names something on a sheet. Every number is a column under its stat's name.
type Column string

// The columns that are not stats.
const (
	NameColumn    Column = "name"
	weaponColumn  Column = "weapon"
	effectsColumn Column = "effects"
	styleColumn   Column = "style"
	FleesAtColumn Column = "flees_at"
	facesColumn   Column = "faces"
)

// columns is the order of an export, and of reading: a weapon comes before what overrides it.
var columns = []Column{
	NameColumn, "health", "reflexes", "agility", "composure", "initiative", "tokens",
	weaponColumn, "light", "heavy", "counter", effectsColumn, styleColumn, FleesAtColumn, facesColumn,
}

// optional reports whether a roster that imports must keep doing so, whatever it has under this column's
// name. Such a column is ignored unless all of it can be read.
func (c Column) optional() bool { return c == facesColumn }

// Cells is what a row, or a command, says of an NPC.
type Cells map[Column]string

// CellError is a cell that cannot be read.
type CellError struct {
	Column Column
	Err    error
}

func (e CellError) Error() string { return fmt.Sprintf("column %s: %v", e.Column, e.Err) }

// Apply changes the NPC by every cell that is not blank, and lists those it cannot read.
func (n *NPC) Apply(cells Cells) (problems []CellError) {
	for _, column := range columns {
		text := tidy(cells[column])
		if blank(text) {
			continue
		}
		if err := n.set(column, unescape(text)); err != nil {
			problems = append(problems, CellError{column, err})
		}
	}
	return problems
}

func blank(text string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "n/a"}, strings.ToLower(text))
}

// totalLabels are the names that people give to a spreadsheet's bottom line.
var totalLabels = []string{"total", "totals", "subtotal", "grand total", "sum", "average"}

func isTotalLabel(name string) bool {
	return slices.Contains(totalLabels, strings.TrimSuffix(strings.ToLower(name), ":"))
}

func (n *NPC) set(column Column, text string) (err error) {
	switch column {
	case NameColumn:
		n.Name, err = CleanName(text)
	case weaponColumn:
		text, err = CleanName(text)
		n.Weapon = pressure.WeaponNamed(text)
	case effectsColumn:
		n.Weapon.Effects, err = parseEffects(text)
	case styleColumn:
		n.Style, err = npc.ParseStyle(text)
	case facesColumn:
		err = n.setFaces(text)
	default:
		err = n.setNumber(column, text)
	}
	return err
}

func (n *NPC) setFaces(text string) error {
	faces, err := parseWhole(text)
	if err != nil {
		return err
	}
	return n.SetFaces(faces)
}

func (n *NPC) setNumber(column Column, text string) (err error) {
	if column == FleesAtColumn && strings.EqualFold(text, "never") {
		text = "0"
	}
	number := n.number(column)
	*number.Value, err = parseWhole(text)
	if err != nil {
		return err
	}
	return number.Check(*number.Value)
}

func (n *NPC) get(column Column) string {
	switch column {
	case NameColumn:
		return escape(n.Name)
	case weaponColumn:
		return escape(n.Weapon.Name)
	case effectsColumn:
		return n.Weapon.Effects.String()
	case styleColumn:
		return string(n.Style)
	case facesColumn:
		return strconv.Itoa(n.FacesAtOnce())
	default:
		return strconv.Itoa(*n.number(column).Value)
	}
}

// Numbers lists every number of the NPC's, each under its column's name.
func (n *NPC) Numbers() []pressure.Number {
	fleesAt := rules.Range{Stat: rules.Stat(FleesAtColumn), Max: 999}
	return append(n.Sheet.Numbers(), pressure.Number{Range: fleesAt, Value: &n.FleesAt})
}

func (n *NPC) number(column Column) pressure.Number {
	numbers := n.Numbers()
	at := slices.IndexFunc(numbers, func(number pressure.Number) bool { return Column(number.Stat) == column })
	return numbers[at]
}

// wholeNumber takes "+2", "2.0", "2,0" and "22 (4d8+4)". It leaves out "1,000", which may be 1 or a thousand.
var wholeNumber = regexp.MustCompile(`^([+-]?[0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))?(?: ?\([^()]*\))?$`)

func parseWhole(text string) (int, error) {
	// NFKC turns full-width digits into ASCII, but leaves the typographic minus sign alone.
	ascii := strings.Replace(norm.NFKC.String(text), "−", "-", 1)
	found := wholeNumber.FindStringSubmatch(ascii)
	if found == nil {
		return 0, fmt.Errorf("%.40q is not a whole number", text)
	}
	return strconv.Atoi(found[1])
}

func parseEffects(text string) (effects pressure.Effects, err error) {
	text = strings.ToLower(text)
	if text == "none" {
		return effects, nil
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(":,;", r) })
	if len(words) == 0 || len(words)%2 != 0 {
		return effects, fmt.Errorf(`%.40q should read like "heavy: daze, defend: rattle", or "none"`, text)
	}
	for pair := range slices.Chunk(words, 2) {
		if err := effects.Put(rules.Verb(pair[0]), pressure.Effect(pair[1])); err != nil {
			return effects, err
		}
	}
	return effects, effects.Check()
}

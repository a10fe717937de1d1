package roster

import (
	"fmt"

	"duelbot/rules/sheet"
)

// Change is one way in which two sheets differ, with both values as a spreadsheet has them.
type Change struct {
	Column   Column
	From, To string
}

// Changes lists the differences between two sheets, in the order of an export's columns.
func Changes(before, after sheet.Fighter) []Change {
	var changes []Change
	for _, column := range columns {
		change := Change{Column: column, From: cellValue(&before, column), To: cellValue(&after, column)}
		if column.isToughness() && before.Unit != after.Unit {
			change.From = toughnessBefore(&before)
		}
		// The column that is no longer used goes without saying.
		if change.From != change.To && (change.To != "" || !column.isToughness()) {
			changes = append(changes, change)
		}
	}
	return changes
}

// toughnessBefore names its column, for a change of unit such as "hp (health 52) → 52".
func toughnessBefore(n *sheet.Fighter) string {
	column := HealthColumn
	if n.Unit == sheet.InHitPoints {
		column = HitPointsColumn
	}
	return fmt.Sprintf("(%s %d)", column, n.Health)
}

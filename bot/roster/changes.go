package roster

import "duelbot/rules/sheet"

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
		if change.From != change.To {
			changes = append(changes, change)
		}
	}
	return changes
}

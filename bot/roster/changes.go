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
		if change.From == change.To {
			continue
		}
		if column == portraitColumn {
			change.From, change.To = describePortraits(before.Portrait, after.Portrait)
		}
		changes = append(changes, change)
	}
	return changes
}

// describePortraits stands in for two different links, which are too long to show.
func describePortraits(before, after string) (from, to string) {
	switch {
	case before == "":
		return none, "a picture"
	case after == "":
		return "a picture", none
	}
	return "a picture", "another"
}

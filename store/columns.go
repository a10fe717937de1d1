package store

import (
	"reflect"
	"strings"
)

// columns ties column names to pointers to a row's fields, so that each is listed once.
type columns []struct {
	name  string
	field any
}

func (c columns) names() string {
	names := make([]string, len(c))
	for i, column := range c {
		names[i] = column.name
	}
	return strings.Join(names, ", ")
}

func (c columns) fields() []any {
	fields := make([]any, len(c))
	for i, column := range c {
		fields[i] = column.field
	}
	return fields
}

// placeholders returns a "?" for each column.
func (c columns) placeholders() string { return "?" + strings.Repeat(", ?", len(c)-1) }

// into returns the end of an INSERT of the columns.
func (c columns) into(table string) string {
	return `INTO ` + table + ` (` + c.names() + `) VALUES (` + c.placeholders() + `)`
}

// changedFrom returns the columns whose values differ from those of the same row as it was.
func (c columns) changedFrom(before columns) columns {
	var changed columns
	for i, column := range c {
		if !reflect.DeepEqual(column.field, before[i].field) {
			changed = append(changed, column)
		}
	}
	return changed
}

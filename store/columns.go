package store

import (
	"fmt"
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

// namesOrZero names the columns of a table whose row a LEFT JOIN may not find. Each is then read as its zero value.
func (c columns) namesOrZero(table string) string {
	names := make([]string, len(c))
	for i, column := range c {
		zero := "0"
		if reflect.TypeOf(column.field).Elem().Kind() == reflect.String {
			zero = "''"
		}
		names[i] = fmt.Sprintf("coalesce(%s.%s, %s)", table, column.name, zero)
	}
	return strings.Join(names, ", ")
}

// assignments returns what follows the SET of an UPDATE of the columns.
func (c columns) assignments() string { return `(` + c.names() + `) = (` + c.placeholders() + `)` }

// into returns the end of an INSERT of the columns.
func (c columns) into(table string) string {
	return `INTO ` + table + ` (` + c.names() + `) VALUES (` + c.placeholders() + `)`
}

// changedFrom returns the columns whose values differ from those of the same row as it was.
func (c columns) changedFrom(before columns) columns {
	var changed columns
	for i, column := range c {
		if !sameValue(column.field, before[i].field) {
			changed = append(changed, column)
		}
	}
	return changed
}

// sameValue compares two fields of one column. Every press does so for every column, where DeepEqual would be slow.
func sameValue(field, other any) bool {
	if column, isJSON := field.(interface{ sameAs(any) bool }); isJSON {
		return column.sameAs(other)
	}
	return reflect.ValueOf(field).Elem().Equal(reflect.ValueOf(other).Elem())
}

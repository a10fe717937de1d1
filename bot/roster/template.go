package roster

import _ "embed" // For the template.

//go:embed template.csv
var template string

// Template returns a file for a GM who has no NPCs yet: every column, and a few rows to write over.
// Like any export, it begins with a byte-order mark.
func Template() []byte { return []byte("\uFEFF" + template) }

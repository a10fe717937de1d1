package roster

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// Write returns a CSV file that Read reads back as the same NPCs.
func Write(npcs []NPC) ([]byte, error) {
	rows := make([][]string, len(npcs)+1)
	for _, column := range columns {
		rows[0] = append(rows[0], string(column))
		for i := range npcs {
			rows[i+1] = append(rows[i+1], npcs[i].get(column))
		}
	}
	// Without a byte-order mark, Excel does not take the file for UTF-8.
	file := bytes.NewBufferString("\uFEFF")
	err := csv.NewWriter(file).WriteAll(rows)
	return file.Bytes(), err
}

// escape puts an apostrophe before text that a spreadsheet would run as a formula,
// or that Read would take for a blank cell, a row of sums or a title.
func escape(text string) string {
	if needsEscape(text) {
		return "'" + text
	}
	return text
}

// unescape undoes escape, and leaves alone an apostrophe that belongs to the text.
func unescape(text string) string {
	if rest, escaped := strings.CutPrefix(text, "'"); escaped && needsEscape(rest) {
		return rest
	}
	return text
}

func needsEscape(text string) bool {
	text = strings.TrimLeft(text, "'")
	if text == "" {
		return false
	}
	isFormula := strings.ContainsRune("=+-@", rune(text[0]))
	return isFormula || blank(text) || isTotalLabel(text) || isTitle(text)
}

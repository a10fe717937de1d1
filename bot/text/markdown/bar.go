package markdown

import (
	"strings"
)

// Bar draws a number out of a whole, in up to ten blocks.
func Bar(value, whole int) string { return barOf(min(whole, 10), value, whole) }

// ShortBar is Bar for a line that has two.
func ShortBar(value, whole int) string { return barOf(min(whole, 5), value, whole) }

// Boxes draws a goal's boxes. Past twelve, each that is drawn stands for several.
func Boxes(ticked, all int) string {
	return strings.NewReplacer("▰", "■", "▱", "□").Replace(barOf(min(all, 12), ticked, all))
}

// barOf looks empty only for 0, and full only for the whole.
func barOf(blocks, value, whole int) string {
	filled := max(value*blocks/whole, min(value, 1))
	return strings.Repeat("▰", filled) + strings.Repeat("▱", blocks-filled)
}

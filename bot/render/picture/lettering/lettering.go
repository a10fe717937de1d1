// Package lettering fits members' names to the one font that pictures are drawn in.
package lettering

import (
	"fmt"
	"strings"
	"unicode"

	_ "gonum.org/v1/plot" // It loads the font.
	"gonum.org/v1/plot/font"

	"duelbot/rules/names"
)

// Typeface is large because a phone shows a picture at less than half its width.
var Typeface = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 28}

// Drawable returns a name without the emoji and marks that the font lacks. It returns "" if
// the font lacks a letter, or if the name would be drawn backwards.
func Drawable(name string) string {
	if names.HasRightToLeft(name) {
		return ""
	}
	face := font.DefaultCache.Lookup(Typeface, Typeface.Size)
	var kept strings.Builder
	for _, r := range fmt.Sprintf("%.100s", names.ServerEmoji.ReplaceAllString(name, "")) {
		glyph, err := face.Face.GlyphIndex(nil, r)
		switch {
		case err == nil && glyph != 0 && unicode.IsGraphic(r):
			kept.WriteRune(r)
		case unicode.IsLetter(r):
			return ""
		}
	}
	// Of "🐉 2", only the number would be left.
	if kept.String() != name && !strings.ContainsFunc(kept.String(), unicode.IsLetter) {
		return ""
	}
	return strings.TrimSpace(kept.String())
}

// Fit returns as much of a name as a width has room for, or "" if it is not Drawable.
func Fit(name string, width font.Length) string {
	face := font.DefaultCache.Lookup(Typeface, Typeface.Size)
	letters := []rune(Drawable(name))
	text := string(letters)
	// The number at the end is kept, because it tells an NPC from its namesakes.
	tail := min(len(text)-len(strings.TrimRight(text, " 0123456789")), 3)
	for head := len(letters) - tail; head > 0 && face.Width(text) > width; head-- {
		text = string(letters[:head]) + "…" + string(letters[len(letters)-tail:])
	}
	return text
}

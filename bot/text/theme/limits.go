package theme

import (
	"unicode/utf8"

	"duelbot/rules/lang"
)

// The limits of a theme's file. docs/reference/limits.md lists them.
const (
	MaxBytes        = 128 << 10
	MaxNameLength   = 40
	MaxWordLength   = 16
	MaxLineLength   = 200
	MaxPlaceholders = 8
)

func checkLength(text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return lang.Error("theme_file.too_long",
			lang.Number("Limit", most), lang.Text("Start", quotedStart(text)), lang.Number("Length", length))
	}
	return nil
}

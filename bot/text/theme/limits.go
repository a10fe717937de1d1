package theme

import (
	"fmt"
	"unicode/utf8"
)

// The limits of a theme's file. docs/themes.md lists them.
const (
	MaxBytes        = 128 << 10
	MaxNameLength   = 40
	MaxWordLength   = 16
	MaxLineLength   = 200
	MaxPlaceholders = 8
)

func checkLength(text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return fmt.Errorf("the limit is %d characters, and %.20q… has %d", most, text, length)
	}
	return nil
}

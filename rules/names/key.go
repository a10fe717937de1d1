package names

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"duelbot/rules/lang"
)

// MaxLength is how many characters a name can have.
const MaxLength = 64

// Key returns a name as names are compared: without regard to case or spacing.
func Key(name string) string { return cases.Fold().String(Tidy(name)) }

// Tidy returns a text with single spaces, and with its accents composed.
func Tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// Clean tidies a name's spacing, and returns an error if it cannot be a name.
func Clean(text string) (string, error) {
	name := Tidy(text)
	switch length := utf8.RuneCountInString(name); {
	case length == 0:
		return "", lang.Error("invalid.name_missing")
	case length > MaxLength:
		return "", lang.Error("invalid.name_too_long",
			lang.Number("Limit", MaxLength), lang.Text("Start", fmt.Sprintf("%.20q", name)), lang.Number("Length", length))
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", lang.Error("invalid.name_control_character", lang.Text("Name", strconv.Quote(name)))
	case !IsVisible(name):
		return "", lang.Error("invalid.name_invisible")
	}
	return name, nil
}

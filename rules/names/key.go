package names

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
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
		return "", errors.New("the name is missing")
	case length > MaxLength:
		return "", fmt.Errorf("a name has %d characters at most, and %.20q… has %d", MaxLength, name, length)
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("the name %q has a control character in it", name)
	case !IsVisible(name):
		return "", errors.New("the name has only invisible characters")
	}
	return name, nil
}

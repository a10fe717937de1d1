package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"duelbot/rules/lang"
)

// wholeNumber takes "+2", "2.0", "2,0" and "22 (4d8+4)". It leaves out "1,000", which may be 1 or a thousand.
var wholeNumber = regexp.MustCompile(`^([+-]?[0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))?(?: ?\([^()]*\))?$`)

// scientific takes "6E+00" and "1,20E+01", which a spreadsheet saves for a cell in that format.
var scientific = regexp.MustCompile(`^[+-]?[0-9]{1,9}(?:[.,][0-9]{1,20})?[eE][+-]?[0-9]{1,2}$`)

func parseWhole(text string) (int, error) {
	// NFKC turns full-width digits into ASCII, but leaves the typographic minus sign alone.
	ascii := strings.Replace(norm.NFKC.String(text), "−", "-", 1)
	if scientific.MatchString(ascii) {
		number, _ := strconv.ParseFloat(strings.Replace(ascii, ",", ".", 1), 64) // The pattern allows no bad one.
		ascii = strconv.FormatFloat(number, 'f', -1, 64)
	}
	found := wholeNumber.FindStringSubmatch(ascii)
	if found == nil {
		return 0, lang.Error("roster.cell.not_a_number", lang.Text("Typed", cellExcerpt(text)))
	}
	return strconv.Atoi(found[1])
}

// A spreadsheet saves a tick box as TRUE or FALSE in its own language.
var (
	yesWords = strings.Fields("true t yes y x on ✓ ✔ ☑ ☒ ✅ wahr vrai verdadero verdadeiro vero waar ja oui sí si sim")
	noWords  = strings.Fields("false f no n off ☐ falsch faux falso onwaar nein nee non não")
)

// emojiStyle is the invisible character that a phone puts after a tick.
const emojiStyle = "\uFE0F"

func parseYesNo(text string) (bool, error) {
	if number, err := parseWhole(text); err == nil && (number == 0 || number == 1) {
		return number == 1, nil
	}
	word := strings.TrimSuffix(strings.ToLower(text), emojiStyle)
	switch {
	case slices.Contains(yesWords, word):
		return true, nil
	case slices.Contains(noWords, word):
		return false, nil
	}
	return false, lang.Error("roster.cell.not_yes_or_no", lang.Text("Typed", cellExcerpt(text)))
}

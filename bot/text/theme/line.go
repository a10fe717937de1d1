package theme

import (
	"regexp"
	"slices"
	"strings"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// Placeholder is a name in braces, which a line is told with something else in the place of.
type Placeholder string

// The placeholders.
const (
	Fighter    Placeholder = "fighter"
	Weapon     Placeholder = "weapon"
	School     Placeholder = "school"
	Foe        Placeholder = "foe"
	FoeWeapon  Placeholder = "foe_weapon"
	FoeSchool  Placeholder = "foe_school"
	Fighters   Placeholder = "fighters"
	Foes       Placeholder = "foes"
	Ally       Placeholder = "ally"
	Skill      Placeholder = "skill"
	Shape      Placeholder = "shape"
	OtherShape Placeholder = "other_shape"
	FoeShape   Placeholder = "foe_shape"
)

// Cast has what each placeholder of a moment stands for, as it is to appear.
type Cast map[Placeholder]string

// line is a sentence, cut up at its placeholders: text[0], placeholders[0], text[1], and so on.
type line struct {
	text         []string
	placeholders []Placeholder
}

var inBraces = regexp.MustCompile(`\{[^{}]*\}`)

func parseLine(sentence string, allowed []Placeholder) (line, error) {
	if err := checkLength(sentence, MaxLineLength); err != nil {
		return line{}, err
	}
	if strings.ContainsAny(sentence, "｛｝") {
		return line{}, lang.Error("theme_file.wide_braces")
	}
	parsed := line{text: inBraces.Split(sentence, -1)}
	for _, found := range inBraces.FindAllString(sentence, -1) {
		placeholder := Placeholder(strings.ToLower(strings.Trim(found, "{ }")))
		if !slices.Contains(allowed, placeholder) {
			return line{}, errUnknownPlaceholder(found, allowed)
		}
		parsed.placeholders = append(parsed.placeholders, placeholder)
	}
	if strings.ContainsAny(strings.Join(parsed.text, ""), "{}") {
		return line{}, lang.Error("theme_file.lone_brace")
	}
	if len(parsed.placeholders) > MaxPlaceholders {
		return line{}, lang.Error("theme_file.too_many_placeholders", lang.Number("Limit", MaxPlaceholders))
	}
	return parsed, nil
}

func errUnknownPlaceholder(typed string, allowed []Placeholder) error {
	if len(allowed) == 0 {
		return lang.Error("theme_file.no_placeholders", lang.Text("Placeholder", typed))
	}
	return lang.Error("theme_file.unknown_placeholder",
		lang.Text("Placeholder", typed), lang.Text("Allowed", formatPlaceholders(allowed)))
}

func formatPlaceholders(placeholders []Placeholder) string {
	var all []string
	for _, placeholder := range placeholders {
		all = append(all, "{"+string(placeholder)+"}")
	}
	return strings.Join(all, " ")
}

func (l line) fill(language lang.Code, cast Cast, escape func(string) string) string {
	var filled strings.Builder
	for i, text := range l.text {
		name := ""
		if i < len(l.placeholders) {
			name = fitArticle(text, l.placeholders[i], cast[l.placeholders[i]])
		}
		filled.WriteString(escape(language.Vocabulary().FitBefore(text, name)) + name)
	}
	if slices.ContainsFunc(l.text, names.HasRightToLeft) {
		return names.Isolate(filled.String())
	}
	return filled.String()
}

// String returns the line as a file has it.
func (l line) String() string {
	var written strings.Builder
	for i, text := range l.text {
		written.WriteString(text)
		if i < len(l.placeholders) {
			written.WriteString(formatPlaceholders(l.placeholders[i : i+1]))
		}
	}
	return written.String()
}

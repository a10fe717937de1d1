package theme

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// Export returns the file of a stock theme in a language, with comments for whoever makes their own from it.
// For no such theme it returns nil.
func Export(l lang.Language, name string) []byte {
	t := Stock(l.Code(), name)
	if t == nil {
		return nil
	}
	var file exported
	file.comment(l.Say("theme_file.comment.intro"))
	file.comment(l.Say("theme_file.comment.quotes"))
	file.WriteString("\n")
	file.comment(l.Say("theme_file.comment.name"))
	file.entry("name", t.Name)
	file.comment(l.Say("theme_file.comment.based_on"))
	file.entry("based_on", t.Name)
	file.entry("about", t.About)
	file.comment(l.Say("theme_file.comment.language", lang.Text("Languages", rules.JoinWords(lang.Codes()))))
	file.entry("language", string(t.language))
	file.comment(l.Say("theme_file.comment.bodily_harm"))
	fmt.Fprintf(&file, "bodily_harm: %t\n", t.DoesBodilyHarm())

	file.section("words", l.Say("theme_file.comment.words", lang.Number("Limit", MaxWordLength)))
	for _, word := range allWords {
		file.entry("  "+string(word), t.words[word])
	}
	file.section("icons", l.Say("theme_file.comment.icons", lang.Text("Icons", strings.Join(palette, " "))))
	for _, icon := range allIcons {
		file.entry("  "+string(icon), t.icons[icon])
	}
	file.section("weapons", l.Say("theme_file.comment.weapons"))
	for _, weapon := range slices.Sorted(maps.Keys(t.weapons)) {
		file.entry("  "+weapon, t.weapons[weapon])
	}
	file.section("schools", l.Say("theme_file.comment.schools"))
	for _, school := range t.schools {
		fmt.Fprintf(&file, "  - %q\n", school)
	}
	file.section("lines", l.Say("theme_file.comment.lines", lang.Number("Limit", MaxLineLength)))
	for _, spec := range moments {
		when := l.Say(lang.KeyOf("theme_moment", spec.moment))
		fmt.Fprintf(&file, "\n  # %s\n  # %s\n  %s:\n", when, placeholdersComment(l, spec.allows), spec.moment)
		for _, each := range t.lines[spec.moment] {
			fmt.Fprintf(&file, "    - %q\n", each)
		}
	}
	return []byte(file.String())
}

func placeholdersComment(l lang.Language, allowed []Placeholder) string {
	if len(allowed) == 0 {
		return l.Say("theme_file.comment.no_placeholders")
	}
	return l.Say("theme_file.comment.placeholders", lang.Text("Placeholders", formatPlaceholders(allowed)))
}

// exported is written by hand, since the YAML library would spell each emoji as a number.
type exported struct{ strings.Builder }

func (e *exported) comment(text string) { fmt.Fprintln(e, "#", text) }

func (e *exported) entry(key, text string) { fmt.Fprintf(e, "%s: %q\n", key, text) }

func (e *exported) section(key, comment string) { fmt.Fprintf(e, "\n# %s\n%s:\n", comment, key) }

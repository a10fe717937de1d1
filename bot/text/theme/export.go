package theme

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Export returns the file of a stock theme, with comments for whoever makes their own from it. For no such theme, nil.
func Export(name string) []byte {
	t := Stock(name)
	if t == nil {
		return nil
	}
	var file exported
	file.comment("A theme for duelbot. Change what you like, in any language, and give the file to /theme import.")
	file.comment("Keep each text on its own line, in its quotes. Inside one, write a quotation mark as “ or ”.")
	file.WriteString("\n")
	file.comment("Under the name of a stock theme, yours takes its place in your server.")
	file.entry("name", t.Name)
	file.comment("Whatever you delete from this file comes from this stock theme.")
	file.entry("based_on", t.Name)
	file.entry("about", t.About)
	file.comment("With false, a fight neither starts from wounds nor leaves any, as in an argument or a game of cards.")
	fmt.Fprintf(&file, "bodily_harm: %t\n", t.DoesBodilyHarm())

	file.section("words", fmt.Sprintf("What things are called, in up to %d characters. The rules stay.", MaxWordLength))
	for _, word := range allWords {
		file.entry("  "+string(word), t.words[word])
	}
	file.section("icons", "Pick from: "+strings.Join(palette, " "))
	for _, icon := range allIcons {
		file.entry("  "+string(icon), t.icons[icon])
	}
	file.section("weapons", "Other names for weapons that do not fit the setting. Their numbers stay.")
	for _, weapon := range slices.Sorted(maps.Keys(t.weapons)) {
		file.entry("  "+weapon, t.weapons[weapon])
	}
	file.section("schools", "Each fighter has one of these for good, as {school}.")
	for _, school := range t.schools {
		fmt.Fprintf(&file, "  - %q\n", school)
	}
	file.section("lines", fmt.Sprintf("A moment's lines take turns. Each has up to %d characters.", MaxLineLength))
	for _, spec := range moments {
		fmt.Fprintf(&file, "\n  # %s\n  # Placeholders: %s\n  %s:\n", spec.when, formatPlaceholders(spec.allows), spec.moment)
		for _, each := range t.lines[spec.moment] {
			fmt.Fprintf(&file, "    - %q\n", each)
		}
	}
	return []byte(file.String())
}

// exported is written by hand, since the YAML library would spell each emoji as a number.
type exported struct{ strings.Builder }

func (e *exported) comment(text string) { fmt.Fprintln(e, "#", text) }

func (e *exported) entry(key, text string) { fmt.Fprintf(e, "%s: %q\n", key, text) }

func (e *exported) section(key, comment string) { fmt.Fprintf(e, "\n# %s\n%s:\n", comment, key) }

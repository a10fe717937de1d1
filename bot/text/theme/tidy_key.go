package theme

// This file tidies a line with a key. Any indentation puts the key under the section above it.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// keyAndText matches a key, with or without quotes, then a colon, then the rest.
var keyAndText = regexp.MustCompile(
	`^(?:["“„«]([^"“”»]*)["“”»]|['‘‚]([^'‘’]*)['‘’]|([^"'“”„‘‚«»{\[:：][^"“”„«»{:：]*?))[\s\p{Zs}]*[:：](.*)$`)

func cutKey(content string) (name, text string, found bool) {
	parts := keyAndText.FindStringSubmatch(content)
	if parts == nil {
		return "", "", false
	}
	return names.OneLine(trimBlanks(parts[1] + parts[2] + parts[3])), trimBlanks(parts[4]), true
}

// isSentence tells a line such as "One rule: no biting.", which has lost its dash, from a key.
func (t *tidier) isSentence(indent int, beforeColon string) bool {
	if !t.key.takesList() || names.Nearest(beforeColon, allKeys(), maxTypos) >= 0 {
		return false
	}
	return indent > t.key.indent || strings.Contains(beforeColon, " ")
}

func (t *tidier) tidyKey(indent int, name, text string) error {
	key := &keyLine{name: strings.ToLower(name), line: t.current + 1, indent: indent}
	prefix := quoteIfNeeded(name) + ": "
	if indent <= t.topIndent {
		if err := t.checkUnindented(key, text); err != nil {
			return err
		}
		t.topIndent, t.section = indent, key
	} else {
		key.section, prefix = t.section.name, keyIndent+prefix
		if err := t.checkIndented(key, text); err != nil {
			return err
		}
	}
	t.key = key
	return t.tidyValue(prefix, indent, text)
}

var safeWithoutQuotes = regexp.MustCompile(`^\pL[\pL\pN_ ]*$`)

func quoteIfNeeded(name string) string {
	if safeWithoutQuotes.MatchString(name) && !strings.EqualFold(name, "null") {
		return name
	}
	return strconv.Quote(name)
}

// checkUnindented finds a key that has lost its indentation.
func (t *tidier) checkUnindented(key *keyLine, text string) error {
	followsWeapons := t.section != nil && t.section.name == "weapons"
	switch {
	case sectionsWith(key.name) != nil:
		return errMisplaced(key.name)
	case followsWeapons && text != "" && !slices.Contains(sections, key.name):
		return lang.Error("theme_file.unknown_section", lang.Text("Typed", quoted(key.name)))
	}
	return nil
}

// checkIndented makes sure that an indented key can be meant as one of its section's.
func (t *tidier) checkIndented(key *keyLine, text string) error {
	switch {
	case slices.Contains(sections, key.name):
		kind, code := t.indentation()
		return lang.Error(lang.KeyOf("theme_file.section_indented", kind),
			lang.Text("Key", key.name), lang.Text("Code", code))
	case t.key.takesList() && key.indent > t.key.indent && text != "" && !inStraightQuotes.MatchString(text):
		kind, code := t.indentation()
		return lang.Error(lang.KeyOf("theme_file.key_too_deep", kind), lang.Text("Key", key.name), lang.Text("Code", code))
	case !t.section.isEmpty() && sectionsWith(key.name) != nil:
		return errMisplaced(key.name)
	case !t.section.isEmpty():
		return lang.Error("theme_file.under_a_value",
			lang.Text("Typed", quoted(key.name)), lang.Text("Section", t.section.name))
	case key.section == "weapons" && inBraces.MatchString(text):
		return lang.Error("theme_file.placeholder_in_weapon")
	}
	return nil
}

package foelist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/rules/names"
)

// mention is one item of a list of foes.
type mention struct {
	Group
	place countPlace
	// label is the 2 of "Goblin 2", and 0 if there is no such number.
	label int
}

// countPlace is where a mention has its count.
type countPlace int

const (
	noCount    countPlace = iota
	beforeName            // 2 goblins
	afterName             // Goblin x2
	inBrackets            // Goblin (2)
)

var englishNumbers = map[string]int{
	"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
	"eleven": 11, "twelve": 12, "dozen": 12, "pair of": 2, "couple of": 2,
}

var (
	leadingDigits = regexp.MustCompile(`^([0-9]+)(?:` + space + `*(?:[xX]` + space + `|[×*])|` + space + `)` + space + `*`)
	leadingWord   = regexp.MustCompile(`(?i)^(pair of|couple of|\pL+)` + space + `+`)
	// trailingCounts each capture a name and then its count.
	trailingCounts = []struct {
		pattern *regexp.Regexp
		place   countPlace
	}{
		{regexp.MustCompile(`^(.+?)(?: [xX]| ?[×*]) ?([0-9]+)$`), afterName},
		{regexp.MustCompile(`^(.+?) ([0-9]+) ?[xX×]$`), afterName},
		{regexp.MustCompile(`^(.+?) ?\([xX×] ?([0-9]+)\)$`), afterName},
		{regexp.MustCompile(`^(.+?) ?\(([0-9]+)\)$`), inBrackets},
	}
	joinedCounts = []*regexp.Regexp{
		regexp.MustCompile(`^(?P<count>[0-9]+)(?P<name>\pL.*)$`),
		regexp.MustCompile(`^(?P<count>[0-9]+) ?[xX](?P<name>\pL.*)$`),
		regexp.MustCompile(`^(?P<name>.*\pL)[xX] ?(?P<count>[0-9]+)$`),
	}
)

// knownMention returns the first reading of a text that names an NPC of the roster's.
func (w *wording) knownMention(text string, known Known) (mention, bool) {
	if text == "" {
		return mention{}, false
	}
	if known(text) {
		return mention{Group: Group{text, 1}}, true
	}
	bare := w.cutArticle(text)
	counted := w.splitCount(bare)
	readings := []mention{{Group: Group{bare, 1}}, w.splitCount(text), counted, counted.named(w.cutArticle(counted.Name))}
	for _, reading := range slices.Compact(readings) {
		if name, found := w.knownName(reading.Name, known); found {
			return reading.named(name), true
		}
	}
	if labelled, found := w.knownByLabel(bare, known); found {
		return labelled, true
	}
	return w.knownByJoinedCount(bare, known)
}

// knownByJoinedCount reads "3goblins", "2xGoblin" and "goblinx3". Only a known name is parted from
// its count like this, since "2pac" and "Rex3" may be names.
func (w *wording) knownByJoinedCount(text string, known Known) (mention, bool) {
	for _, pattern := range joinedCounts {
		parts := pattern.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		if name, found := w.knownName(parts[pattern.SubexpIndex("name")], known); found {
			count := parseCount(parts[pattern.SubexpIndex("count")])
			return mention{Group: Group{name, count}}, true
		}
	}
	return mention{}, false
}

// knownName returns the name as it is, or else its singular, whichever is known.
func (w *wording) knownName(name string, known Known) (string, bool) {
	for _, candidate := range append([]string{name}, w.singulars(name)...) {
		if known(candidate) {
			return candidate, true
		}
	}
	return "", false
}

// unknownMention reads a text that names nobody in the roster, and so changes the name as little as it can.
func (w *wording) unknownMention(text string) mention {
	if w.isProperName(text) {
		return splitTrailingCount(text)
	}
	m := w.splitCount(w.cutArticle(text))
	if m.place == beforeName && m.Count > 1 {
		m.Name = w.safeSingular(m.Name)
	}
	if first, size := utf8.DecodeRuneInString(m.Name); size > 0 {
		m.Name = string(unicode.ToTitle(first)) + m.Name[size:]
	}
	return m
}

// isProperName reports whether the first word belongs to the name, as in "The Baron", "Her Grace" and "One Eye".
func (w *wording) isProperName(text string) bool {
	first, rest, _ := strings.Cut(text, " ")
	if !isCapitalized(first) || !isCapitalized(rest) {
		return false
	}
	isNumberWord := w.numbers[names.Loose(first)] > 0
	opensTitle := slices.Contains([]string{"The", "His", "Her"}, first) ||
		slices.Contains(w.translated.Articles, strings.ToLower(first))
	return opensTitle || isNumberWord && w.singulars(rest) == nil
}

func isCapitalized(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

func (m mention) named(name string) mention {
	m.Name = name
	return m
}

// splitCount takes the count off either end of a text. Without one, the count is 1.
func (w *wording) splitCount(text string) mention {
	if m := splitTrailingCount(text); m.place != noCount {
		return m
	}
	if count, name := w.cutLeadingCount(text); name != text && name != "" {
		return mention{Group: Group{name, count}, place: beforeName}
	}
	return mention{Group: Group{text, 1}}
}

func splitTrailingCount(text string) mention {
	for _, form := range trailingCounts {
		if parts := form.pattern.FindStringSubmatch(text); parts != nil {
			return mention{Group: Group{parts[1], parseCount(parts[2])}, place: form.place}
		}
	}
	return mention{Group: Group{text, 1}}
}

// cutLeadingCount returns 1 and the whole text if it has no count at its start.
func (w *wording) cutLeadingCount(text string) (count int, rest string) {
	if parts := leadingDigits.FindStringSubmatch(text); parts != nil {
		return parseCount(parts[1]), text[len(parts[0]):]
	}
	if parts := leadingWord.FindStringSubmatch(text); parts != nil {
		if count := w.numbers[names.Loose(parts[1])]; count > 0 {
			return count, text[len(parts[0]):]
		}
	}
	return 1, text
}

func (w *wording) cutArticle(text string) string { return text[len(w.article.FindString(text)):] }

func parseCount(digits string) int {
	count, _ := strconv.Atoi(digits) // A number too long comes back as the greatest, which is over the limit too.
	return count
}

package foelist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

var numberWords = map[string]int{
	"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
	"eleven": 11, "twelve": 12, "dozen": 12, "pair of": 2, "couple of": 2,
}

var (
	// article also matches the "his" of "the Boss and his 2 thugs".
	article       = regexp.MustCompile(`(?i)^(?:an?|the|his|her|its|their)` + space + `+`)
	leadingDigits = regexp.MustCompile(`^([0-9]+)(?:` + space + `*(?:[xX]` + space + `|[×*])|` + space + `)` + space + `*`)
	leadingWord   = regexp.MustCompile(`(?i)^(pair of|couple of|[a-z]+)` + space + `+`)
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
func knownMention(text string, known Known) (mention, bool) {
	if text == "" {
		return mention{}, false
	}
	if known(text) {
		return mention{Group: Group{text, 1}}, true
	}
	bare := cutArticle(text)
	counted := splitCount(bare)
	readings := []mention{{Group: Group{bare, 1}}, splitCount(text), counted, counted.named(cutArticle(counted.Name))}
	for _, reading := range slices.Compact(readings) {
		if name, found := knownName(reading.Name, known); found {
			return reading.named(name), true
		}
	}
	if labelled, found := knownByLabel(bare, known); found {
		return labelled, true
	}
	return knownByJoinedCount(bare, known)
}

// knownByJoinedCount reads "3goblins", "2xGoblin" and "goblinx3". Only a known name is parted from
// its count like this, since "2pac" and "Rex3" may be names.
func knownByJoinedCount(text string, known Known) (mention, bool) {
	for _, pattern := range joinedCounts {
		parts := pattern.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		if name, found := knownName(parts[pattern.SubexpIndex("name")], known); found {
			count := parseCount(parts[pattern.SubexpIndex("count")])
			return mention{Group: Group{name, count}}, true
		}
	}
	return mention{}, false
}

// knownName returns the name as it is, or else its singular, whichever is known.
func knownName(name string, known Known) (string, bool) {
	for _, candidate := range append([]string{name}, singulars(name)...) {
		if known(candidate) {
			return candidate, true
		}
	}
	return "", false
}

// unknownMention reads a text that names nobody in the roster, and so changes the name as little as it can.
func unknownMention(text string) mention {
	if isProperName(text) {
		return splitTrailingCount(text)
	}
	m := splitCount(cutArticle(text))
	if m.place == beforeName && m.Count > 1 {
		m.Name = safeSingular(m.Name)
	}
	if first, size := utf8.DecodeRuneInString(m.Name); size > 0 {
		m.Name = string(unicode.ToTitle(first)) + m.Name[size:]
	}
	return m
}

// isProperName reports whether the first word belongs to the name, as in "The Baron", "Her Grace" and "One Eye".
func isProperName(text string) bool {
	first, rest, _ := strings.Cut(text, " ")
	if !isCapitalized(first) || !isCapitalized(rest) {
		return false
	}
	isNumberWord := numberWords[strings.ToLower(first)] > 0
	opensTitle := slices.Contains([]string{"The", "His", "Her"}, first)
	return opensTitle || isNumberWord && singulars(rest) == nil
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
func splitCount(text string) mention {
	if m := splitTrailingCount(text); m.place != noCount {
		return m
	}
	if count, name := cutLeadingCount(text); name != text && name != "" {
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
func cutLeadingCount(text string) (count int, rest string) {
	if parts := leadingDigits.FindStringSubmatch(text); parts != nil {
		return parseCount(parts[1]), text[len(parts[0]):]
	}
	if parts := leadingWord.FindStringSubmatch(text); parts != nil {
		if count := numberWords[strings.ToLower(parts[1])]; count > 0 {
			return count, text[len(parts[0]):]
		}
	}
	return 1, text
}

func cutArticle(text string) string { return text[len(article.FindString(text)):] }

func parseCount(digits string) int {
	count, _ := strconv.Atoi(digits) // A number too long comes back as the greatest, which is over the limit too.
	return count
}

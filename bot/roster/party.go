package roster

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/rules"
)

// Group is so many of one NPC.
type Group struct {
	Name  string
	Count int
}

var (
	countBefore = regexp.MustCompile(`^([0-9]+)(?: ?[xX] | ?[×*] ?| )(.+)$`)
	countAfter  = regexp.MustCompile(`^(.+?)(?: [xX]| ?[×*]) ?([0-9]+)$|^(.+?) ([0-9]+) ?[xX×]$`)
)

// maxPartyText bounds the work of trying every run of commas as one name.
const maxPartyText = 1000

// ParseParty reads a list of foes as people type it, such as "4 goblins, Boss x2".
// Known says whether the roster has a name, which decides where one is in doubt.
func ParseParty(text string, known func(name string) bool) ([]Group, error) {
	if utf8.RuneCountInString(text) > maxPartyText {
		return nil, fmt.Errorf("the list is over the limit of %d characters", maxPartyText)
	}
	var groups []Group
	total := 0
	for pieces := strings.Split(text, ","); len(pieces) > 0; {
		group, used := nextGroup(pieces, known)
		pieces = pieces[used:]
		if group.Name == "" {
			continue
		}
		var err error
		group.Name, err = CleanName(group.Name)
		if err != nil {
			return nil, err
		}
		if group.Count < 1 {
			return nil, fmt.Errorf("there must be at least 1 of %s", group.Name)
		}
		total += min(group.Count, rules.MaxSeats) // A huge count must not overflow the total.
		if total >= rules.MaxSeats {
			return nil, fmt.Errorf("a fight has room for %d fighters, players included", rules.MaxSeats)
		}
		groups = append(groups, group)
	}
	if groups == nil {
		return nil, errors.New(`name at least one NPC, as in "Goblin x4, Boss"`)
	}
	return groups, nil
}

// nextGroup reads the longest run of pieces that is a known name, or else the first piece.
func nextGroup(pieces []string, known func(string) bool) (group Group, used int) {
	for used = min(len(pieces), MaxNameLength/2); used >= 1; used-- {
		for _, separator := range []string{",", ", "} {
			text := tidy(strings.Join(pieces[:used], separator))
			if known(text) {
				return Group{text, 1}, used
			}
			group = splitCount(text)
			for _, name := range append([]string{group.Name}, singulars(group.Name)...) {
				if known(name) {
					return Group{name, group.Count}, used
				}
			}
		}
	}
	// No run is a known name, and group is the last one tried: the first piece alone.
	if plain := singulars(group.Name); group.Count > 1 && plain != nil {
		group.Name = plain[0]
	}
	if first, size := utf8.DecodeRuneInString(group.Name); size > 0 {
		group.Name = string(unicode.ToTitle(first)) + group.Name[size:]
	}
	return group, 1
}

// splitCount takes the count off either end of a text. Without one, the count is 1.
func splitCount(text string) Group {
	name, digits := text, "1"
	if found := countAfter.FindStringSubmatch(text); found != nil {
		// Only one of the pattern's two alternatives matched, and the groups of the other are empty.
		name, digits = found[1]+found[3], found[2]+found[4]
	} else if found := countBefore.FindStringSubmatch(text); found != nil {
		name, digits = found[2], found[1]
	}
	count, _ := strconv.Atoi(digits) // A number too long comes back as the greatest, which is over the limit too.
	return Group{name, count}
}

// singulars lists what an English plural may be the plural of, the likeliest first.
func singulars(name string) (candidates []string) {
	if lower := strings.ToLower(name); strings.HasSuffix(lower, "ss") || strings.HasSuffix(lower, "us") {
		return nil
	}
	for _, ending := range []struct{ plural, singular string }{
		{"lves", "lf"}, {"rves", "rf"}, {"ieves", "ief"}, {"sses", "ss"}, {"ches", "ch"}, {"xes", "x"},
		{"bies", "bie"}, {"ies", "y"}, {"men", "man"}, {"s", ""}, {"es", ""},
	} {
		stem := len(name) - len(ending.plural)
		if stem > 0 && strings.EqualFold(name[stem:], ending.plural) {
			candidates = append(candidates, name[:stem]+ending.singular)
		}
	}
	return candidates
}

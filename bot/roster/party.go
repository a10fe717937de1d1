package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"duelbot/rules"
)

// Group is so many of one NPC.
type Group struct {
	Name  string
	Count int
}

// maxPartyText bounds the work of trying every run of pieces as one name.
const maxPartyText = 1000

// maxMentionLength leaves room for a count and an article beside the longest name.
const maxMentionLength = MaxNameLength + 20

var errNoRoom = fmt.Errorf("a fight has room for %d fighters, players included", rules.MaxSeats)

// ParseParty reads a list of foes as people type it, such as "4 goblins and a wolf, Boss x2".
// Known says whether the roster has a name, which decides where one is in doubt.
// A name that is given twice makes one group.
func ParseParty(text string, known func(name string) bool) ([]Group, error) {
	if utf8.RuneCountInString(text) > maxPartyText {
		return nil, fmt.Errorf("the list is over the limit of %d characters", maxPartyText)
	}
	mentions, err := readMentions(text, known)
	if err != nil {
		return nil, err
	}
	var groups []Group
	total := 0
	for _, m := range mentions {
		if m.isLabelAmong(mentions) {
			m.Count = 1
		}
		total += min(m.Count, rules.MaxSeats) // A huge count must not overflow the total.
		if total >= rules.MaxSeats {
			return nil, errNoRoom
		}
		groups = merge(groups, m.Group)
	}
	if groups == nil {
		return nil, errors.New(`name at least one NPC, as in "Goblin x4, Boss"`)
	}
	return groups, nil
}

func merge(groups []Group, more Group) []Group {
	at := slices.IndexFunc(groups, func(group Group) bool { return Key(group.Name) == Key(more.Name) })
	if at < 0 {
		return append(groups, more)
	}
	groups[at].Count += more.Count
	return groups
}

func readMentions(text string, known func(string) bool) ([]mention, error) {
	text = tidy(text) + " " // With the space, a last "and" is a separator too.
	var mentions []mention
	for pieces := splitList(text); len(pieces) > 0; {
		next, used := nextMention(text, pieces, known)
		pieces = pieces[used:]
		if next.Name == "" {
			continue
		}
		var err error
		next.Name, err = CleanName(next.Name)
		if err != nil {
			return nil, err
		}
		if next.Count < 1 {
			return nil, fmt.Errorf("there must be at least 1 of %s", next.Name)
		}
		mentions = append(mentions, next)
		if len(mentions) >= rules.MaxSeats {
			return nil, errNoRoom
		}
	}
	return mentions, nil
}

var comma = regexp.MustCompile(` ?, ?`)

// nextMention reads the longest run of pieces that is a known name, or else the first piece.
func nextMention(text string, pieces []piece, known func(string) bool) (next mention, used int) {
	// A name may open with a separator, as "+1 Sword" does. Heaps of separators are not worth trying.
	if len(pieces) > 2 && pieces[0].isEmpty(text) && pieces[1].isEmpty(text) {
		return mention{}, 1
	}
	for used = min(len(pieces), MaxNameLength); used >= 1; used-- {
		run := text[pieces[0].start:pieces[used-1].end]
		if utf8.RuneCountInString(run) > maxMentionLength {
			continue
		}
		for _, spaced := range slices.Compact([]string{run, comma.ReplaceAllString(run, ", ")}) {
			if found, isKnown := knownMention(tidy(spaced), known); isKnown {
				return found, used
			}
		}
	}
	return unknownMention(tidy(text[pieces[0].start:pieces[0].end])), 1
}

package roster

import (
	"regexp"
	"strings"

	"duelbot/rules/names"
)

// nameHeading is a word that can head the column of names. The zero value is any other word.
type nameHeading struct {
	rank nameRank
	// saysName is set for "Name" and "NPC Name", which unlike "Monster" are never an NPC's type.
	saysName bool
	plural   bool
}

// nameRank says how likely a heading is to have the names under it, where a header has several.
type nameRank int

const (
	notForNames nameRank = iota
	otherNoun            // Enemy, and every plural
	mainNoun             // Monster
	nounAndName          // Monster Name
	plainName            // Name
)

// nameHeadings holds every heading of the column of names, by its spelling.
var nameHeadings = func() map[string]nameHeading {
	headings := map[string]nameHeading{
		"name":  {rank: plainName, saysName: true},
		"names": {rank: otherNoun, saysName: true, plural: true},
	}
	for _, noun := range []struct {
		one, many string
		rank      nameRank
	}{
		{"npc", "npcs", mainNoun}, {"monster", "monsters", mainNoun},
		{"creature", "creatures", mainNoun}, {"character", "characters", mainNoun},
		{"enemy", "enemies", otherNoun}, {"foe", "foes", otherNoun},
		{"opponent", "opponents", otherNoun}, {"adversary", "adversaries", otherNoun},
	} {
		headings[noun.one] = nameHeading{rank: noun.rank}
		headings[noun.many] = nameHeading{rank: otherNoun, plural: true}
		for _, owner := range []string{noun.one, noun.many, noun.one + "'s", noun.one + "’s", noun.one + "-"} {
			headings[owner+"name"] = nameHeading{rank: nounAndName, saysName: true}
			headings[owner+"names"] = headings["names"]
		}
	}
	return headings
}()

// columnsByHeading maps a heading, without case, spaces or underscores, to its column.
var columnsByHeading = func() map[string]Column {
	known := map[string]Column{"hitpoints": HitPointsColumn, "init": "initiative"}
	for _, column := range readColumns {
		known[normalizeHeading(string(column))] = column
	}
	for heading := range nameHeadings {
		known[heading] = NameColumn
	}
	return known
}()

var withoutSpacing = strings.NewReplacer(" ", "", "_", "")

func normalizeHeading(heading string) string {
	if heading == "" || len(heading) > names.MaxLength {
		return heading
	}
	return withoutSpacing.Replace(strings.ToLower(names.Tidy(heading)))
}

func columnOf(heading string) Column {
	spelling := normalizeHeading(heading)
	if strings.Contains(spelling, "max") && maximumHeading.MatchString(spelling) {
		return HitPointsColumn
	}
	return columnsByHeading[spelling]
}

func nameHeadingOf(cell string) nameHeading { return nameHeadings[normalizeHeading(cell)] }

// headingWithName matches "Party Member Name", "member_name" and "Name of NPC". Its group says whose name it is.
var headingWithName = regexp.MustCompile(`(?i)^(?:((?:\S+ ){0,2}\S*?)[ _]?names?(?: ?\(.*\))?\PL*|names?[ _(/].*)$`)

// mentionsName is false for "Weapon Name" and "Place Name", which are the names of other things.
func mentionsName(cell string) bool {
	if len(cell) > names.MaxLength {
		return false
	}
	found := headingWithName.FindStringSubmatch(names.Tidy(cell))
	if found == nil {
		return false
	}
	owner := strings.TrimSpace(found[1])
	return (columnOf(owner) == "" || columnOf(owner) == NameColumn) && !otherHeading.MatchString(owner)
}

// isTitle reports whether a word such as "Monsters", alone in its row, is more likely a title than an NPC.
func isTitle(cell string) bool { return nameHeadingOf(cell).plural }

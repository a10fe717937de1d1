package roster

import (
	"slices"
	"strings"
)

// nameHeading is a word that can head the column of names. The zero value is any other word.
type nameHeading struct {
	// noun is what the heading calls an NPC, in the singular. It is "" for "Name" and "Names".
	noun string
	// main is set for "name" and the main nouns. Beside one of them, "Enemy" most likely holds something else.
	main bool
	// saysName is set for "Name" and "NPC Name", which unlike "Monster" are never an NPC's type.
	saysName bool
	plural   bool
}

var mainNouns = []string{"npc", "monster", "creature", "character"}

// nameHeadings holds every heading of the column of names, by its spelling.
var nameHeadings = func() map[string]nameHeading {
	headings := map[string]nameHeading{
		"name":  {main: true, saysName: true},
		"names": {saysName: true, plural: true},
	}
	for noun, plural := range map[string]string{
		"npc": "npcs", "monster": "monsters", "creature": "creatures", "character": "characters",
		"enemy": "enemies", "foe": "foes", "opponent": "opponents", "adversary": "adversaries",
	} {
		headings[noun] = nameHeading{noun: noun, main: slices.Contains(mainNouns, noun)}
		headings[plural] = nameHeading{noun: noun, plural: true}
		for _, owner := range []string{noun, plural, noun + "'s", noun + "’s", noun + "-"} {
			headings[owner+"name"] = nameHeading{noun: noun, saysName: true}
			headings[owner+"names"] = nameHeading{noun: noun, saysName: true, plural: true}
		}
	}
	return headings
}()

// spellings maps a heading, without case, spaces or underscores, to its column.
var spellings = func() map[string]Column {
	known := map[string]Column{"hp": healthColumn, "hitpoints": healthColumn, "init": "initiative"}
	for _, column := range columns {
		known[spelling(string(column))] = column
	}
	for heading := range nameHeadings {
		known[heading] = NameColumn
	}
	return known
}()

// familiarHeadings are not read, but show that their row is a header.
var familiarHeadings = strings.Fields("# id type kind notes note description size race class level cr ac xp " +
	"armor armour location room count qty number role faction alignment source loot")

var withoutSpacing = strings.NewReplacer(" ", "", "_", "")

func spelling(heading string) string {
	if heading == "" || len(heading) > MaxNameLength {
		return heading
	}
	return withoutSpacing.Replace(strings.ToLower(tidy(heading)))
}

func columnOf(heading string) Column { return spellings[spelling(heading)] }

func nameHeadingOf(cell string) nameHeading { return nameHeadings[spelling(cell)] }

// isTitle reports whether a word such as "Monsters", alone in its row, is more likely a title than an NPC.
func isTitle(cell string) bool { return nameHeadingOf(cell).plural }

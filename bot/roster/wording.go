package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file tells the words that GMs put around a table from the names in it. All of them are English.

// anyOf returns a pattern for any one of the words, which spaces separate.
func anyOf(words string) string { return "(?:" + strings.Join(strings.Fields(words), "|") + ")" }

func ignoringCase(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile("(?i)" + strings.Join(patterns, "|"))
}

var (
	totalWord   = anyOf(`totals? sub-?totals? sum average avg mean median gesamt summe totale totaal suma`)
	countedWord = anyOf(`hp health hit xp exp cr ac init initiative level damage gold npcs? monsters? creatures?
		enem(?:y|ies) foes? party group encounter act chapter session all`)
	numberWord = anyOf(`#?\d+[a-z]? [ivx]+ [a-e] one two three four five six seven eight nine ten`)
	// A storyPart is never a name. A numberedPart can begin one, as in "Level 3 Wizard".
	storyPart    = anyOf(`act chapter ch\.? scene session episode`)
	numberedPart = anyOf(`part book arc day week level floor room area zone wave phase stage round tier encounter fight
		group section table page`)
	castWord = anyOf(`npcs monsters creatures characters enemies foes opponents adversaries allies bosses minions
		villains friendlies hostiles neutrals others extras reserves reinforcements encounters players pcs misc
		miscellaneous unused`)
	noteWord  = anyOf(`notes? to-?do to\sdo reminders? ideas hooks rumou?rs`)
	lootWord  = anyOf(`loot treasures? items? inventory equipment gear rewards? weapons spells`)
	topicWord = anyOf(`place location region quest faction trap event shop`)
)

var (
	// totalLabel matches "Total", "Total HP", "Act 1 total", "NPC count" and "Budget:", but not "Average Joe".
	totalLabel = ignoringCase(
		`^\PL*(?:grand |sub )?`+totalWord+`(?:\PL*$| ?[:(=]| (?:of |for |per )?`+countedWord+`\b)`,
		`\b(?:sub)?totals?\PL*$`,
		`^(?:max|min|count|number|#) (?:of )?`+countedWord+`$`,
		`^`+countedWord+` (?:count|level|`+totalWord+`)$`,
		`^(?:(?:last )?updated|overall|all|xp|exp|gold)$`, `:$`)
	// sectionTitle matches "Act II: the bridge", "Wave 2" and "Minor villains".
	sectionTitle = ignoringCase(
		`^\PL*`+storyPart+`(?:\d| `+numberWord+`\b)`,
		`^\PL*`+numberedPart+` `+numberWord+`(?:$| ?[^\pL ])`,
		`^\PL*(?:first|second|third|fourth|fifth|final|last|next) (?:`+storyPart+`|`+numberedPart+`)\PL*$`,
		`^\PL*(?:prologue|epilogue|interlude|finale)\b`,
		`^\PL*(?:\S+ ){0,2}`+castWord+`(?:\PL*$| ?[(:–-])`)
	// noteOpening matches "Note: they flee at dawn".
	noteOpening = ignoringCase(`^\PL*(?:` + noteWord + `|n\.?b|remember|see|source|(?:last )?updated|end of)\b`)
	// listTitle and lootTitle match "GM notes" and "Party loot", under which stand no NPCs. Loot has numbers.
	listTitle = ignoringCase(`^\PL*(?:\S+ ){0,2}(?:` + noteWord + `|` + topicWord + `s)\PL*$`)
	lootTitle = ignoringCase(`^\PL*(?:\S+ ){0,2}` + lootWord + `(?: list| table)?\PL*$`)
	// otherHeading matches a heading of a table of anything but NPCs.
	otherHeading = ignoringCase(`^(?:` + lootWord + `|` + topicWord + `s?|` +
		anyOf(`town city room spell weapon
		date value cost price qty quantity amount weight damage description details contents status owner`) + `)$`)
	// rowNumberHeading matches the heading of a column that only numbers the rows.
	rowNumberHeading = ignoringCase(`^(?:#|no\.?|nr\.?|id|row)$`)
	// amountInWords matches what a GM may type for a number.
	amountInWords = ignoringCase(`^(?:` + numberWord + `|lots|many|few|low|medium|high|full|half|dead|infinite)$`)
	// placeholder matches what stands in a column of numbers for an NPC who has none.
	placeholder = ignoringCase(`^(?:unknown|none|varies|variable|special|tb[acd]|\PL+)$`)
)

// groupOrPlace matches a name that ends like "Bandits" or "Old Mill". It is only a hint, since an NPC may be so called.
var groupOrPlace = ignoringCase(`(?:ists|folk|\b` + anyOf(`bandit beast guard goblin orc kobold soldier thug pirate
	brigand raider smuggler noble merchant villager civilian animal demon devil dragon giant skeleton zombie ghoul
	spirit humanoid construct elemental fiend rival friend leader mook grunt elite lieutenant servant sailor
	knight mage priest rebel outlaw assassin spider rat troll ogre hireling companion contact`) + `s|\b` +
	anyOf(`undead wolves thieves elves dwarves mercenaries henchmen crew gang guild cult party army camp caves? caverns?
	dungeon crypts? castle keep tower temple tavern inn village town city forest swamp ruins sewers? docks harbou?r
	market mill mines? road bridge gate lair hideout palace manor hall room cellar district ambush encounter
	battle fight floor level quarter street square port ship island mountains? valley mansion prison
	tomb shrine fort fortress outpost citadel arena library chambers? graveyard wilderness`) + `)\PL*$`)

var (
	// statInName matches "Orc: 5 hp", "Orc (HP 5)" and "Orc - 5".
	statInName = ignoringCase(`\d ?(?:hp|health|hit points)\b`, `\b(?:hp|health|hit points|ac)[ :=]*\d`,
		`(?: ?[:=] ?| [-–—] )\d+$`, `\(\d+\)$`)
	// listMark matches the bullet or the number before an item of a list. Its group is the item's first character.
	listMark = regexp.MustCompile(`^(?:[-–—•·◦▪] ?|[*+>] |\d{1,3}[.)] ?)([\pL"“])`)
	// decoration matches "== Docks ==", "(more to come)", "Docks: by night" and "12".
	decoration = regexp.MustCompile(`^[-–—=#*_~/<>\[({!†]|: |^\PL+$`)
)

func withoutListMark(name string) string { return listMark.ReplaceAllString(name, "$1") }

// letterCase is how a name uses capitals.
type letterCase int

const (
	capitalised  letterCase = iota // Old Tom, and any script without capitals
	upperCase                      // OLD TOM
	lowerCase                      // old tom
	sentenceCase                   // They flee when hurt
)

func letterCaseOf(name string) letterCase {
	switch {
	case startsInLowerCase(name):
		return lowerCase
	case name == strings.ToUpper(name) && name != strings.ToLower(name):
		return upperCase
	case lowerCaseWords(name) >= 2:
		return sentenceCase
	}
	return capitalised
}

func startsInLowerCase(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) {
			return unicode.IsLower(r)
		}
	}
	return false
}

// smallWords stay in lower case within a name.
var smallWords = strings.Fields("a an the of and in with from de del la le du van von der den al el ibn bin")

func lowerCaseWords(text string) (count int) {
	for word := range strings.FieldsSeq(text) {
		if startsInLowerCase(word) && !slices.Contains(smallWords, word) {
			count++
		}
	}
	return count
}

func readsLikeSentence(text string) bool {
	words := lowerCaseWords(text)
	return words >= 3 || words > 0 && strings.ContainsAny(text[len(text)-1:], ".!?")
}

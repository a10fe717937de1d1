package sheet

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// Class is what some game calls a kind of character, with the archetype that is nearest to it.
// An archetype's own name is a class too.
type Class struct {
	Name    string
	Nearest Archetype
	// IsArchetype is set if the class is one of the archetypes itself.
	IsArchetype bool
}

var englishClasses = map[Archetype][]string{
	Knight: {
		"fighter", "paladin", "warrior", "cleric", "champion", "cavalier", "crusader", "templar", "guardian", "guard",
		"bodyguard", "tank", "man-at-arms", "police officer", "cop",
	},
	Berserker: {"barbarian", "viking", "raider", "marauder", "reaver", "slayer", "brute", "werewolf", "juggernaut"},
	Fencer: {
		"duelist", "duellist", "swashbuckler", "bard", "samurai", "ronin", "musketeer", "pirate", "swordsman",
		"swordswoman", "noble",
	},
	Rogue: {
		"thief", "assassin", "ninja", "burglar", "scoundrel", "smuggler", "spy", "agent", "operative", "infiltrator",
		"hacker", "grifter", "trickster", "acrobat",
	},
	Brawler: {
		"monk", "boxer", "wrestler", "martial artist", "pugilist", "gladiator", "bouncer", "thug", "enforcer", "bruiser",
		"mechanic",
	},
	Marksman: {
		"ranger", "archer", "hunter", "scout", "sniper", "sharpshooter", "markswoman", "gunslinger", "soldier", "marine",
		"trooper", "mercenary", "bounty hunter", "pilot", "detective", "investigator",
	},
	Mage: {
		"wizard", "sorcerer", "sorceress", "warlock", "witch", "druid", "shaman", "priest", "necromancer", "magician",
		"alchemist", "artificer", "mystic", "psychic", "occultist", "technomancer",
	},
	Civilian: {
		"commoner", "bystander", "peasant", "merchant", "scholar", "professor", "student", "scientist", "engineer",
		"technician", "doctor", "medic", "journalist", "diplomat",
	},
}

// Classes lists the archetypes, and then the classes of other games. In each part, English comes last.
// The list is shared, and must not be changed.
var Classes = lang.PerLanguage(func(language lang.Code) (all []Class) {
	add := func(areArchetypes bool, namesOf func(Archetype) []string) {
		for _, archetype := range Archetypes() {
			for _, name := range namesOf(archetype) {
				all = append(all, Class{Name: name, Nearest: archetype, IsArchetype: areArchetypes})
			}
		}
	}
	translated := language.Vocabulary()
	add(true, func(a Archetype) []string { return translated.Archetypes[string(a)] })
	add(true, func(a Archetype) []string { return []string{string(a)} })
	add(false, func(a Archetype) []string { return translated.Classes[string(a)] })
	add(false, func(a Archetype) []string { return englishClasses[a] })
	return all
})

var classesBySpelling = lang.PerLanguage(func(language lang.Code) map[string]Class {
	known := map[string]Class{}
	for _, class := range slices.Backward(Classes(language)) {
		known[names.Unspaced(class.Name)] = class
	}
	return known
})

// ParseClass reads an archetype, or a class of another game, as people type them in English or in the language.
func ParseClass(language lang.Code, typed string) (Class, error) {
	if class, found := classesBySpelling(language)[names.Unspaced(typed)]; found {
		return class, nil
	}
	var allowed []string
	for _, archetype := range Archetypes() {
		allowed = append(allowed, archetype.NameIn(language))
	}
	return Class{}, lang.Error("archetype.unknown",
		lang.Text("Allowed", rules.JoinWords(allowed)), lang.Text("Typed", fmt.Sprintf("%.40q", typed)))
}

// ClassesMatching returns, for each archetype, the class that best completes the typed text, if any does.
// A whole name comes first, then a name that begins with the text, and then one that has it further on.
func ClassesMatching(language lang.Code, typed string) []Class {
	typed = names.Unspaced(typed)
	isEqual := func(name, typed string) bool { return name == typed }
	var found []Class
	offered := map[Archetype]bool{}
	for _, fits := range []func(name, typed string) bool{isEqual, strings.HasPrefix, strings.Contains} {
		for _, class := range Classes(language) {
			if !offered[class.Nearest] && fits(names.Unspaced(class.Name), typed) {
				offered[class.Nearest] = true
				found = append(found, class)
			}
		}
	}
	return found
}

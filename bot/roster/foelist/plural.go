package foelist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// irregulars holds the plurals that their ending would get wrong, or leave in doubt.
var irregulars = map[string]string{
	"men": "man", "women": "woman", "children": "child", "people": "person", "mice": "mouse", "lice": "louse",
	"geese": "goose", "oxen": "ox", "teeth": "tooth", "feet": "foot", "knives": "knife", "wives": "wife",
	"magi": "magus", "succubi": "succubus", "incubi": "incubus", "fungi": "fungus", "cacti": "cactus",
	"octopi": "octopus", "pegasi": "pegasus", "colossi": "colossus", "homunculi": "homunculus",
	"larvae": "larva", "automata": "automaton", "simulacra": "simulacrum", "cyclopes": "cyclops",
	"nemeses": "nemesis", "seraphim": "seraph", "cherubim": "cherub", "djinn": "djinni",
	"heroes": "hero", "axes": "axe", "octopuses": "octopus",
	"zombies": "zombie", "pixies": "pixie", "nixies": "nixie", "brownies": "brownie", "faeries": "faerie",
	"genies": "genie", "kelpies": "kelpie", "selkies": "selkie", "valkyries": "valkyrie", "rookies": "rookie",
	"ogres": "ogre", "pirates": "pirate", "snakes": "snake", "mages": "mage", "brutes": "brute", "rogues": "rogue",
	"vampires": "vampire", "gnomes": "gnome", "slimes": "slime", "drakes": "drake", "acolytes": "acolyte",
	"ninjas": "ninja", "hydras": "hydra", "nagas": "naga", "cobras": "cobra", "hyenas": "hyena", "troops": "troop",
}

// endings turn a plural into its singular, the likeliest first.
var endings = []struct{ plural, singular string }{
	{"lves", "lf"}, {"rves", "rf"}, {"ieves", "ief"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"},
	{"ies", "y"}, {"men", "man"}, {"s", ""},
	{"ses", "s"}, {"zes", "z"}, {"oes", "o"}, {"ves", "f"}, {"ves", "fe"}, {"mice", "mouse"}, {"children", "child"},
}

var (
	// preposition follows the plural in "knights of Ash" and "men-at-arms".
	preposition = regexp.MustCompile(`(?i)[ -](?:of|at|in|from|with)[ -]| \(`)
	// doubtfulEnding is as likely that of a singular: Marcus, Nemesis, Atlas, Chaos, Cyclops, Hercules, Omen.
	doubtfulEnding = regexp.MustCompile(`(?:[suiao'’]s|ops|cules|[ao]cles|[aeiou]ses|[aiou]men)$`)
	// regularES is an "es" that hardly any singular ends in, unlike that of Socrates.
	regularES = regexp.MustCompile(`(?:ves|sses|ches|shes|xes|ies)$`)
	// neverPlural lists what the patterns miss.
	neverPlural = strings.Fields("ares aries hades hermes achilles ulysses xerxes james charles mars lens carmen " +
		"species series rabies")
)

// singulars lists all that a name may be the plural of. Most are no words, so each must be looked up.
func (w *wording) singulars(name string) (candidates []string) {
	for _, end := range slices.Compact([]int{endOfNoun(name), len(name)}) {
		before, word := cutLastWord(name[:end])
		for _, singular := range wordSingulars(word) {
			candidates = append(candidates, before+singular+name[end:])
		}
	}
	return append(candidates, w.translatedSingulars(name)...)
}

// safeSingular returns the singular of a name that is surely a plural, and any other name unchanged.
func (w *wording) safeSingular(name string) string {
	if w.translated.PluralEndings != nil {
		return w.safeTranslatedSingular(name)
	}
	end := endOfNoun(name)
	before, word := cutLastWord(name[:end])
	candidates := wordSingulars(word)
	if candidates == nil || !surelyPlural(word) {
		return name
	}
	return before + candidates[0] + name[end:]
}

func surelyPlural(word string) bool {
	lower := strings.ToLower(word)
	switch {
	case irregulars[lower] != "":
		return true
	case slices.Contains(neverPlural, lower), doubtfulEnding.MatchString(lower):
		return false
	case isCapitalized(word) && strings.HasSuffix(lower, "es"):
		return regularES.MatchString(lower)
	}
	return true
}

// endOfNoun returns the end of the word that takes the plural.
func endOfNoun(name string) int {
	if found := preposition.FindStringIndex(name); found != nil {
		return found[0]
	}
	return len(name)
}

func cutLastWord(text string) (before, word string) {
	start := strings.LastIndexAny(text, " -") + 1
	return text[:start], text[start:]
}

func wordSingulars(word string) (candidates []string) {
	lower := strings.ToLower(word)
	if singular := irregulars[lower]; singular != "" {
		candidates = append(candidates, inCaseOf(word, singular))
	}
	if strings.HasSuffix(lower, "ss") {
		return candidates
	}
	for _, ending := range endings {
		if stem, found := strings.CutSuffix(lower, ending.plural); found && stem != "" {
			candidates = append(candidates, inCaseOf(word, stem+ending.singular))
		}
	}
	return candidates
}

// inCaseOf gives a singular the capitals that were typed in its plural.
func inCaseOf(plural, singular string) string {
	typed, letters := []rune(plural), []rune(singular)
	for i := range min(len(typed), len(letters)) {
		if unicode.IsUpper(typed[i]) {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	return string(letters)
}

package foelist

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// wording is the small words of a list: the English ones, and those of one other language.
type wording struct {
	translated lang.SmallWords
	// separatorOrAside also matches an aside such as "(bow and arrow)", to pass over the separators in it.
	separatorOrAside *regexp.Regexp
	// bonus matches the "+1" of "Skeleton +1", but not of "Boss +1 wolf".
	bonus *regexp.Regexp
	// article also matches the "his" of "the Boss and his 2 thugs".
	article *regexp.Regexp
	numbers map[string]int
}

var wordingOf = lang.PerLanguage(func(language lang.Code) *wording {
	translated := language.Vocabulary().SmallWords
	and, articles := `and`+space, `(?:an?|the|his|her|its|their)`+space+`+`
	for _, word := range translated.And {
		// A single capital is more likely a label, as in "Goblin E x2".
		if utf8.RuneCountInString(word) == 1 {
			and += `|(?-i:` + regexp.QuoteMeta(word) + `)` + space
		} else {
			and += `|` + regexp.QuoteMeta(word) + space
		}
	}
	for _, word := range translated.Articles {
		if letters, isElided := strings.CutSuffix(word, "'"); isElided {
			articles += `|` + regexp.QuoteMeta(letters) + `['’]`
		} else {
			articles += `|` + regexp.QuoteMeta(word) + space + `+`
		}
	}
	w := &wording{
		translated:       translated,
		separatorOrAside: regexp.MustCompile(`(?i)[,;&+，、；]|` + and + `|\([^()]*\)`),
		bonus:            regexp.MustCompile(`(?i)^\+[0-9]+` + space + `*(?:$|[,;&+，、；(]|` + and + `|[x×*] ?[0-9])`),
		article:          regexp.MustCompile(`(?i)^(?:` + articles + `)`),
		numbers:          maps.Clone(englishNumbers),
	}
	for word, number := range translated.Numbers {
		w.numbers[names.Loose(word)] = number
	}
	return w
})

// singularsOfWord lists what a word may be the plural of, in the other language.
func (w *wording) singularsOfWord(word string) (candidates []string) {
	for _, ending := range w.translated.PluralEndings {
		if stem, found := strings.CutSuffix(strings.ToLower(word), ending.Plural); found && stem != "" {
			candidates = append(candidates, inCaseOf(word, stem+ending.Singular))
		}
	}
	return candidates
}

// These bound the readings of a name, since every run of a list's pieces is tried as one.
const (
	maxSingulars     = 16
	maxWordsOfPlural = 4
)

// translatedSingulars lets any word be a plural, since "caballeros negros" has two, and "chefs de bande" its first.
func (w *wording) translatedSingulars(name string) []string {
	words := strings.Fields(name)
	if w.translated.PluralEndings == nil || len(words) > maxWordsOfPlural || strings.ContainsAny(name, ",;&+") {
		return nil
	}
	readings := []string{""}
	for _, word := range words {
		var longer []string
		for _, form := range append(w.singularsOfWord(word), word) {
			for _, start := range readings {
				longer = append(longer, strings.TrimSpace(start+" "+form))
			}
		}
		readings = longer[:min(len(longer), maxSingulars)]
	}
	return readings
}

// safeTranslatedSingular takes a plain "s" off a name of one word. Any other ending may be a singular's.
func (w *wording) safeTranslatedSingular(name string) string {
	stem, endsInS := strings.CutSuffix(name, "s")
	isDoubtful := strings.ContainsAny(stem[max(len(stem)-1, 0):], "sui") || strings.Contains(name, " ")
	if endsInS && !isDoubtful && slices.Equal(w.singularsOfWord(name), []string{stem}) {
		return stem
	}
	return name
}

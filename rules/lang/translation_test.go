package lang

// Each translation is held against the English. docs/contributing.md lists what these tests ask of it.

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

type entries map[string]*i18n.Message

func entriesOf(t *testing.T, code Code) entries {
	t.Helper()
	messages, err := readMessages(code)
	if err != nil {
		t.Fatal(err)
	}
	found := entries{}
	for _, message := range messages {
		if found[message.ID] != nil {
			t.Errorf("%s has %s in two files", code, message.ID)
		}
		found[message.ID] = message
	}
	return found
}

// problemsOf lists what is wrong with a translation.
func problemsOf(code Code, english, translated entries) (problems []string) {
	for _, key := range slices.Sorted(maps.Keys(translated)) {
		if english[key] == nil {
			problems = append(problems, key+" is unused: English has no such entry")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(english)) {
		if translated[key] == nil {
			problems = append(problems, key+" is missing")
			continue
		}
		forms := formsByName(translated[key])
		for _, name := range formsNeeded(code, english[key]) {
			if forms[name] == "" {
				problems = append(problems, key+" lacks the form "+name)
			}
		}
		if english[key].One == "" && len(forms) > 1 {
			problems = append(problems, key+" has plural forms, but is given no count")
		}
		for name, text := range forms {
			for _, problem := range problemsOfText(english[key], text, name != "other") {
				problems = append(problems, key+" "+problem)
			}
		}
	}
	return problems
}

func formsByName(m *i18n.Message) map[string]string {
	forms := map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
	maps.DeleteFunc(forms, func(_, text string) bool { return text == "" })
	return forms
}

// formsNeeded returns the plural forms that the language has for the numbers of a fight.
func formsNeeded(code Code, english *i18n.Message) []string {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	needed := map[string]bool{"other": true}
	for count := 0; english.One != "" && count <= 200; count++ {
		needed[names[plural.Cardinal.MatchPlural(language.MustParse(string(code)), count, 0, 0, 0, 0)]] = true
	}
	return slices.Sorted(maps.Keys(needed))
}

var (
	themeWordInEntry = regexp.MustCompile(`\{\{\.Theme\.(\w+)\}\}`)
	commandInEntry   = regexp.MustCompile("`(/[^`]*)`")
)

func setOf(pattern *regexp.Regexp, text string) []string {
	var all []string
	for _, found := range pattern.FindAllStringSubmatch(text, -1) {
		all = append(all, found[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// problemsOfText lets a form such as "one" say its number in a word.
// A placeholder that English has only in that form is optional.
func problemsOfText(english *i18n.Message, text string, mayLackCount bool) (problems []string) {
	isOptional := func(name string) bool {
		isOnlyInOne := slices.Contains(placeholdersOf(english), name) && !strings.Contains(english.Other, "{{."+name+"}}")
		return isOnlyInOne || mayLackCount && name == string(countName)
	}
	wanted := slices.DeleteFunc(placeholdersOf(english), isOptional)
	got := slices.DeleteFunc(setOf(placeholderInEntry, text), isOptional)
	if !slices.Equal(wanted, got) {
		problems = append(problems, "has the placeholders "+strings.Join(got, " ")+", and needs "+strings.Join(wanted, " "))
	}
	if strings.Contains(anyPlaceholder.ReplaceAllString(text, ""), "{{") {
		problems = append(problems, "has something in braces that is no placeholder")
	}
	for _, word := range setOf(themeWordInEntry, text) {
		if EnglishCode.Vocabulary().Rulebook[word] == "" {
			problems = append(problems, "names the word "+word+", which no theme has")
		}
	}
	if !slices.Equal(setOf(commandInEntry, english.Other), setOf(commandInEntry, text)) {
		problems = append(problems, "does not name the commands that the English does")
	}
	return problems
}

func TestEveryTranslationHasEveryEntryWithItsPlaceholdersAndPlurals(t *testing.T) {
	english := entriesOf(t, EnglishCode)
	for _, code := range Codes()[1:] {
		for _, problem := range problemsOf(code, english, entriesOf(t, code)) {
			t.Errorf("%s: %s", code, problem)
		}
	}
}

func TestEachKindOfFaultInATranslationIsFound(t *testing.T) {
	english := entries{"a": {One: "{{.Name}} has a die", Other: "{{.Name}} has {{.Count}} dice"}, "b": {Other: "`/gm set`"}}
	for want, change := range map[string]func(entries){
		"":                              func(entries) {},
		"a is missing":                  func(e entries) { delete(e, "a") },
		"c is unused":                   func(e entries) { e["c"] = e["b"] },
		"a lacks the form one":          func(e entries) { e["a"].One = "" },
		"a has the placeholders Count,": func(e entries) { e["a"].Other = "{{.Count}} Würfel" },
		"a has the placeholders Nome, ": func(e entries) { e["a"].One = "{{.Nome}}" },
		"b has plural forms":            func(e entries) { e["b"].One = e["b"].Other },
		"b has something in braces":     func(e entries) { e["b"].Other += "{{Name}}" },
		"b names the word druck":        func(e entries) { e["b"].Other += "{{.Theme.druck}}" },
		"b does not name the commands":  func(e entries) { e["b"].Other = "`/sl setzen`" },
	} {
		german := entries{"a": {One: "{{.Name}}: 1", Other: "{{.Name}}: {{.Count}}"}, "b": {Other: "Mit `/gm set`"}}
		change(german)
		got := problemsOf("de", english, german)
		if want == "" && got != nil || want != "" && (len(got) != 1 || !strings.HasPrefix(got[0], want)) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := formsNeeded("pl", english["a"]); !slices.Equal(got, []string{"few", "many", "one", "other"}) {
		t.Errorf("Polish needs %q", got)
	}
}

var boldText = regexp.MustCompile(`\*\*([^*]+)\*\*`)

func TestATranslationNamesEachButtonByItsLabel(t *testing.T) {
	english, buttons := entriesOf(t, EnglishCode), map[string]string{}
	for key, entry := range english {
		if strings.HasPrefix(key, "button.") || strings.HasSuffix(key, ".button") || key == "menu.learn" || key == "menu.practise" {
			buttons[entry.Other] = key
		}
	}
	for _, code := range Codes()[1:] {
		translated := entriesOf(t, code)
		for key, entry := range english {
			for _, bold := range setOf(boldText, entry.Other) {
				label, text := translated[buttons[bold]], translated[key]
				if label != nil && text != nil && !slices.Contains(setOf(boldText, text.Other), label.Other) {
					t.Errorf("%s: %s must name the button **%s**", code, key, label.Other)
				}
			}
		}
	}
}

func TestEveryLanguageHasAGlossaryLocalesOfItsOwnAndTheRulebooksWords(t *testing.T) {
	words := slices.Sorted(maps.Keys(EnglishCode.Vocabulary().Rulebook))
	for _, code := range Codes() {
		own := code.Vocabulary()
		if _, err := os.Stat("messages/" + string(code) + "/glossary.md"); err != nil && code != EnglishCode {
			t.Error(err)
		}
		if own.Name == "" || own.Locales == nil {
			t.Errorf("the vocabulary of %s needs a name and locales", code)
		}
		for _, locale := range own.Locales {
			if other := ForLocale(locale, ""); other != code {
				t.Errorf("%s and %s both have the locale %s", code, other, locale)
			}
		}
		keywords := []string{"day", "hour", "minute", "never", "none", "on", "second"}
		hasKeywords := slices.Equal(slices.Sorted(maps.Keys(own.Keywords)), keywords)
		if code != EnglishCode && (!hasKeywords || own.SmallWords.And == nil || own.SmallWords.Numbers == nil) {
			t.Errorf("the vocabulary of %s needs the keywords %q, and small_words", code, keywords)
		}
		if got := slices.Sorted(maps.Keys(own.Rulebook)); !slices.Equal(got, words) {
			t.Errorf("the rulebook of %s has %q, want %q", code, got, words)
		}
	}
}

// A language begins as a copy of another. Short entries may well be the same in two.
func TestNoLongEntryIsLeftAsAnotherLanguageHasIt(t *testing.T) {
	const long = 60
	seenIn := map[string]Code{}
	for _, code := range Codes() {
		for key, entry := range entriesOf(t, code) {
			words := strings.Join(regexp.MustCompile(`\pL+`).FindAllString(untranslated.ReplaceAllString(entry.Other, ""), -1), " ")
			if other, seen := seenIn[words]; seen && other != code && len(words) > long {
				t.Errorf("%s and %s have the same %s", code, other, key)
			}
			seenIn[words] = code
		}
	}
}

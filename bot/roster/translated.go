package roster

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// A file or a command may use the words of its server's language. This file puts them into English,
// which is all that the rest of the package knows.

var headingDictionary = lang.PerLanguage(func(language lang.Code) names.Dictionary {
	return names.NewDictionary(language.Vocabulary().Headings)
})

// maximumWord matches the "max." of "PV max.", and the "máximos" of "PV (máximos)".
var maximumWord = regexp.MustCompile(`(?i)\(?m[aá]x(?:im\pL*|\.)?\)?`)

// headingInEnglish leaves a heading as it is if it is English already, or unknown.
func headingInEnglish(language lang.Code, heading string) string {
	known := headingDictionary(language)
	if len(known) == 0 || len(heading) > names.MaxLength || columnOf(heading) != "" {
		return heading
	}
	words := strings.ReplaceAll(heading, "_", " ")
	if rest := maximumWord.ReplaceAllString(words, ""); rest != words {
		if Column(known.InEnglish(rest)).isToughness() {
			return "max hp"
		}
	}
	if english, found := known.Find(words); found {
		return english
	}
	// This is for "Nombre del monstruo" and "Nom du PNJ".
	if parts := strings.Fields(words); len(parts) > 1 && known.InEnglish(parts[0]) == string(NameColumn) {
		if columnOf(known.InEnglish(parts[len(parts)-1])) == NameColumn {
			return "npc name"
		}
	}
	return heading
}

// headingsInEnglish lets an English heading keep its column, so that a translation beside it is only a note.
func headingsInEnglish(language lang.Code, cells []string) []string {
	if len(headingDictionary(language)) == 0 {
		return cells
	}
	english := slices.Clone(cells)
	for i, cell := range cells {
		translated := headingInEnglish(language, cell)
		saysTheSame := func(other string) bool {
			return columnOf(other) == columnOf(translated) && headsMaximum(other) == headsMaximum(translated) &&
				nameHeadingOf(other).rank == nameHeadingOf(translated).rank
		}
		if translated != cell && (columnOf(translated) == "" || !slices.ContainsFunc(cells, saysTheSame)) {
			english[i] = translated
		}
	}
	return english
}

// cellWords has the actions, the effects and the styles as messages show them, and words such as "none".
var cellWords = lang.PerLanguage(func(language lang.Code) lang.Translations {
	if language == lang.EnglishCode {
		return nil // Its cells have the rules' own spelling.
	}
	l, words := lang.Of(language), lang.Translations{}
	maps.Copy(words, l.Vocabulary().Keywords)
	for _, action := range pressure.Actions() {
		words[action.String()] = []string{l.Vocabulary().Rulebook[action.String()]}
	}
	for _, effect := range pressure.AllEffects() {
		words[string(effect)] = []string{l.Say(lang.KeyOf("effect.name", effect))}
	}
	for _, style := range npc.Styles() {
		words[string(style)] = []string{l.Render(style.Name(), nil)}
	}
	return words
})

var cellDictionary = lang.PerLanguage(func(language lang.Code) names.Dictionary {
	return names.NewDictionary(cellWords(language))
})

var (
	anyWord = regexp.MustCompile(`\pL+`)
	// skillEndings match what follows a skill's name: "Konter: Gift", or else "Gift bei Konter".
	skillEndings = []*regexp.Regexp{
		regexp.MustCompile(`\pL+ ?[: ] ?\pL+\)?$`), regexp.MustCompile(`\pL+ \pL+ \pL+\)?$`),
	}
)

// cellInEnglish translates the words that the rules must understand, and never a name.
func cellInEnglish(language lang.Code, column Column, text string) string {
	known := cellDictionary(language)
	if len(known) == 0 {
		return text
	}
	wordByWord := func(words string) string { return anyWord.ReplaceAllStringFunc(words, known.InEnglish) }
	switch column {
	case styleColumn, FleesAtColumn, PortraitColumn:
		return known.InEnglish(text)
	case EffectsColumn:
		return wordByWord(known.InEnglish(text))
	case SkillColumn:
		for _, ending := range skillEndings {
			translated := ending.ReplaceAllStringFunc(text, wordByWord)
			if _, err := parseSkill(translated); err == nil {
				return translated
			}
		}
		return known.InEnglish(text)
	}
	return text
}

package bot

// In the pseudo-language every letter of an entry has an accent. So a word without one has come from somewhere else.

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"duelbot/bot/standin"
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// pseudoProblems describes each English word that the bot has sent, and each entry that it has cut off.
func (t *table) pseudoProblems() (problems []string) {
	allowed, told := t.untranslated(), map[string]bool{}
	for _, text := range t.sentTexts() {
		english := slices.DeleteFunc(allowed.englishIn(text), func(word string) bool { return told[word] })
		for _, word := range english {
			told[word] = true
		}
		if len(english) > 0 {
			problems = append(problems, fmt.Sprintf("English that is not from the catalogue, %q, is in:\n%s", english, text))
		}
		if isCutOff(text) {
			problems = append(problems, "an entry is cut off in:\n"+text)
		}
	}
	return problems
}

// cutInEntry finds an ellipsis after an accented letter or the padding. One after a long name loses none of our words.
var cutInEntry = regexp.MustCompile(`[\x{100}-\x{2ff}ⱮṼṽẊẋ][ ,.:]*…`)

func isCutOff(text string) bool {
	return strings.Count(text, "⟦") != strings.Count(text, "⟧") && cutInEntry.MatchString(text)
}

// sentTexts returns each text for members that was in a request, once.
func (t *table) sentTexts() []string {
	defer t.lock()()
	texts := map[string]bool{}
	collect := func(text *string) { texts[*text] = true }
	for _, request := range t.requests {
		var body struct {
			standin.Message
			// Name is a thread's.
			Name string
			// Data is the answer to an interaction: a message, suggestions or a modal.
			Data json.RawMessage
		}
		// Requests of other shapes have no text, apart from the commands, which bot/command tests.
		if json.Unmarshal(request.Body, &body) != nil {
			continue
		}
		var answer standin.Reply
		var modal standin.Modal
		if json.Unmarshal(body.Data, &modal) == nil && modal.Title != "" {
			answer.Modal = &modal
		} else if body.Data != nil {
			t.must(json.Unmarshal(body.Data, &answer))
		}
		body.Files = request.Files
		collect(&body.Name)
		editTexts(&body.Message, collect)
		editReplyTexts(&answer, collect)
	}
	return slices.Sorted(maps.Keys(texts))
}

// isProse leaves out pictures, and the files that a program reads: records, rosters and themes.
func isProse(file standin.File) bool {
	return slices.Contains([]string{".md", ".txt"}, path.Ext(file.Name))
}

// untranslated is the text that is the same in every language, in lower case.
type untranslated struct {
	// words may stand anywhere.
	words map[string]bool
	// lines has each line of a theme, cut up at its placeholders. Its words are allowed only as that whole line,
	// since the themes have most common words between them.
	lines [][]string
}

var (
	anyWord          = regexp.MustCompile(`[\pL\d]+(_\pL+)*`)
	englishWord      = regexp.MustCompile(`^[a-z_]{2,}$`)
	themePlaceholder = regexp.MustCompile(`\{\w+\}`)
	// notWords finds what is typed in a command, mentions of every kind, emoji of a server, and links.
	notWords = regexp.MustCompile("`[^`\n]+`|</[^>]+>|<a?:\\w+:\\d+>|https?\\\\?://[!-~]*")
	// clippedWord is the end of a name or a member's text that has been cut.
	clippedWord = regexp.MustCompile(`[a-z]+…`)
)

func (u *untranslated) addWords(text string) {
	for _, word := range anyWord.FindAllString(strings.ToLower(text), -1) {
		u.words[word] = true
	}
}

// addOptions allows the options' names, and the values that they offer, such as a rule set or a style.
func (u *untranslated) addOptions(commands []standin.Command) {
	for _, options := range optionsByCommand("", commands) {
		for _, option := range options {
			u.addWords(option.Name)
			for _, choice := range option.Choices {
				u.addWords(choice.Value)
			}
		}
	}
}

func (u *untranslated) addLine(line string) {
	pieces := themePlaceholder.Split(strings.ToLower(line), -1)
	u.lines = append(u.lines, slices.DeleteFunc(pieces, func(piece string) bool { return !anyWord.MatchString(piece) }))
}

func (u *untranslated) addTheme(file []byte) {
	var parts struct {
		Name, About    string
		Words, Weapons map[string]string
		Schools        []string
		Lines          map[string][]string
	}
	if err := yaml.Unmarshal(file, &parts); err != nil {
		panic(err)
	}
	u.addWords(parts.Name)
	for _, word := range parts.Words {
		u.addWords(word)
	}
	lines := slices.Concat(slices.Collect(maps.Values(parts.Lines))...)
	for _, line := range slices.Concat(lines, parts.Schools, []string{parts.About}, slices.Collect(maps.Values(parts.Weapons))) {
		u.addLine(line)
	}
}

var stockText = sync.OnceValue(func() untranslated {
	u := untranslated{words: map[string]bool{}}
	for _, name := range theme.StockNames() {
		u.addTheme(theme.Export(lang.English(), name))
	}
	for _, foe := range sheet.ReadyMade(lang.EnglishCode) {
		u.addWords(foe.Name + " " + foe.Weapon.Name)
	}
	for _, weapon := range pressure.StockWeapons() {
		u.addWords(weapon.Name)
	}
	for _, weapon := range sheet.CommonWeapons() {
		u.addWords(weapon.Name)
	}
	for _, archetype := range sheet.Archetypes() {
		var fighter sheet.Fighter
		fighter.Become(archetype)
		u.addWords(string(archetype) + " " + fighter.Skill.Name)
	}
	for _, effect := range pressure.AllEffects() {
		u.addWords(string(effect))
	}
	for _, shape := range []theme.Word{"rock", "paper", "scissors"} {
		u.addWords(theme.Rulebook(lang.EnglishCode).Word(shape))
	}
	u.addWords("true false")                           // These are in lists of options.
	u.addWords("Forgotten fighter entrant tournament") // These are stored in the place of a name.
	for _, text := range notTranslated {
		u.addLine(text)
	}
	return u
})

// untranslated adds to the stock text what this table's members have typed and uploaded, and their names.
func (t *table) untranslated() untranslated {
	u := untranslated{words: maps.Clone(stockText().words), lines: stockText().lines}
	defer t.server.lock()()
	for _, text := range t.server.typed {
		u.addWords(text)
	}
	for _, m := range t.server.Members() {
		u.addWords(m.Name)
	}
	u.addOptions(t.server.Commands())
	return u
}

// englishIn returns the words of a text that should have come from the catalogue.
func (u untranslated) englishIn(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(notWords.ReplaceAllString(text, " "), `\`, ""))
	if len(u.unknownWords(text)) == 0 {
		return nil
	}
	rest := []byte(text)
	for _, pieces := range u.lines {
		if !slices.ContainsFunc(pieces, func(piece string) bool { return !strings.Contains(text, piece) }) {
			for _, piece := range pieces {
				blankOut(rest, text, piece)
			}
		}
	}
	return u.unknownWords(string(rest))
}

// blankOut puts spaces in a copy of a text wherever the text has the piece. Pieces of different lines can overlap.
func blankOut(textCopy []byte, text, piece string) {
	at := 0
	for part := range strings.SplitAfterSeq(text, piece) {
		if at += len(part); strings.HasSuffix(part, piece) {
			copy(textCopy[at-len(piece):], strings.Repeat(" ", len(piece)))
		}
	}
}

func (u untranslated) unknownWords(text string) []string {
	words := slices.DeleteFunc(anyWord.FindAllString(clippedWord.ReplaceAllString(text, " "), -1), func(word string) bool {
		return u.words[word] || !englishWord.MatchString(word)
	})
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

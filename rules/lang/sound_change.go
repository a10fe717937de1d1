package lang

import (
	"regexp"
	"slices"
	"strings"
)

// SoundChange is a word that changes before some sounds: the French "de" in "d'Ayla", or the Spanish "y" in "e Inés".
// Whoever writes a sentence cannot know what name will follow the word.
type SoundChange struct {
	// Word and Becomes are in lower case, and include any space after them.
	Word    string `yaml:"word"`
	Becomes string `yaml:"becomes"`
	// Before is tried on the name, in lower case.
	Before *regexp.Regexp `yaml:"before"`
}

// lastWord captures a text's last word, with the space after it.
var lastWord = regexp.MustCompile(`\pL+ $`)

// changeAtEnd returns the rule for the word with which a text ends, if there is one.
func (v *Vocabulary) changeAtEnd(text string) (change SoundChange, found bool) {
	if len(v.SoundChanges) == 0 {
		return SoundChange{}, false
	}
	word := strings.ToLower(lastWord.FindString(text))
	at := slices.IndexFunc(v.SoundChanges, func(c SoundChange) bool { return c.Word == word })
	if at < 0 {
		return SoundChange{}, false
	}
	return v.SoundChanges[at], true
}

// FitBefore returns a text as it must be before a name: "coup de " becomes "coup d'" before "épée".
func (v *Vocabulary) FitBefore(text, name string) string {
	change, found := v.changeAtEnd(text)
	if !found || !change.Before.MatchString(strings.ToLower(strings.TrimLeft(name, "*_"))) {
		return text
	}
	word := lastWord.FindString(text)
	becomes := change.Becomes
	if word != change.Word { // It begins a sentence.
		becomes = strings.ToUpper(becomes[:1]) + becomes[1:]
	}
	return strings.TrimSuffix(text, word) + becomes
}

// changeMark stands in an entry where a word may change. Only those places are looked at once the entry is
// filled in, so that a member's own words stay as they are. Unicode keeps this character for a program's own use.
const changeMark = "\ufdd0"

// placeholderStart includes the marks of bold or italic text around a placeholder.
var placeholderStart = regexp.MustCompile(`[*_]*\{\{`)

func (v *Vocabulary) markSoundChanges(entry string) string {
	for _, found := range slices.Backward(placeholderStart.FindAllStringIndex(entry, -1)) {
		if _, mayChange := v.changeAtEnd(entry[:found[0]]); mayChange {
			entry = entry[:found[0]] + changeMark + entry[found[0]:]
		}
	}
	return entry
}

func (v *Vocabulary) applySoundChanges(filled string) string {
	text := ""
	for piece := range strings.SplitSeq(filled, changeMark) {
		text = v.FitBefore(text, piece) + piece
	}
	return text
}

package theme

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// Word is something that a theme names. That of an action or a shape is spelled as the rules spell it.
type Word string

// The words that are not those of an action or a shape.
const (
	Health        Word = "health"
	Pressure      Word = "pressure"
	UnknownWeapon Word = "weapon"
	Round         Word = "round"
	Folding       Word = "fold"
	Tokens        Word = "tokens"
	Exchange      Word = "exchange"
	And           Word = "and"
	CleanWin      Word = "clean_win"
	CostlyWin     Word = "costly_win"
	NarrowWin     Word = "narrow_win"
)

var (
	actionWords = []Word{"light", "heavy", "defend", "counter", "evade", "escape", "protect"}
	throwWords  = []Word{"rock", "paper", "scissors", Folding}
)

// moveGroups has the words that are shown side by side, and so must differ. A word that a file leaves out
// is taken from the stock theme in which those moves are usually told.
var moveGroups = []struct {
	words []Word
	stock string
}{{actionWords, Blades}, {throwWords, Wuxia}}

// namesake returns another word of the group that the theme calls the same, or "".
func (t *Theme) namesake(word Word, group []Word) Word {
	for _, other := range group {
		if other != word && names.Loose(t.Word(other)) == names.Loose(t.Word(word)) {
			return other
		}
	}
	return ""
}

var allWords = slices.Concat(
	actionWords, []Word{Health, Pressure, UnknownWeapon, Round}, throwWords, []Word{Tokens, Exchange, And},
	[]Word{CleanWin, CostlyWin, NarrowWin})

// A word stands unescaped in bold text, in labels and in footers, and so must have no markup.
var (
	markupCharacter = regexp.MustCompile(`[\\*_~\x60|<>#@\[\]]`)
	linkOrListItem  = regexp.MustCompile(`:/|\.\S*/|^(?:[-+]|\d+\.) `)
)

func checkWord(word string) error {
	if strings.ContainsAny(word, "{}") {
		return lang.Error("theme_file.word_with_braces", lang.Text("Typed", quoted(word)))
	}
	if found := cmp.Or(markupCharacter.FindString(word), linkOrListItem.FindString(word)); found != "" {
		return lang.Error("theme_file.word_with_markup",
			lang.Text("Typed", quoted(word)), lang.Text("Markup", strings.TrimSpace(found)))
	}
	if !strings.ContainsFunc(word, unicode.IsLetter) {
		return lang.Error("theme_file.word_without_letter", lang.Text("Typed", quoted(word)))
	}
	return checkLength(word, MaxWordLength)
}

// Icon is something that has an emoji of the theme's. That of an action is spelled as the rules spell it.
type Icon string

// ClashIcon stands before two attacks, or two throws, that meet.
const ClashIcon Icon = "clash"

var allIcons = []Icon{"light", "heavy", "defend", "counter", "evade", ClashIcon}

// palette has the emoji that a theme can pick from. Discord refuses a whole card for one that it does not know.
var palette = strings.Fields(`
	🗡️ 🔨 🛡️ ↩️ 💨 ⚔️ 🏹 🪓 🔫 🎯 💣 🧱 💥 🚀 🤖 ⚙️ 💻 📡 👊 ✊ 🖐️ 🦶 💪 🥊 🤸
	🌀 🍃 🌊 ⛰️ 🐉 🐅 🐍 🐺 🦅 🦇 💀 ☯️ ✨ ⚡ ☄️ 🔮 🌫️ 🌙 ❄️ 🕯️ ⚓ 🎵 🥁 🌹
	💬 🗯️ 📜 ⚖️ 🤐 🎭 🃏 ❓ ❗ 👉 🔍 🧠`)

// fromPalette finds an emoji with or without the selector that makes it colourful, which keyboards differ on.
func fromPalette(typed string) (string, error) {
	const selector = "\ufe0f"
	for _, emoji := range palette {
		if strings.TrimSuffix(emoji, selector) == strings.TrimSuffix(typed, selector) {
			return emoji, nil
		}
	}
	return "", lang.Error("theme_file.unknown_icon",
		lang.Text("Typed", quotedStart(typed)), lang.Text("Icons", strings.Join(palette, " ")))
}

package theme

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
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
)

var (
	actionWords = []Word{"light", "heavy", "defend", "counter", "evade", "escape", "protect"}
	throwWords  = []Word{"rock", "paper", "scissors", Folding}
)

var allWords = slices.Concat(
	actionWords, []Word{Health, Pressure, UnknownWeapon, Round}, throwWords, []Word{Tokens, Exchange, And})

// A word stands in bold text, in labels and in footers, and so has nothing that any of those would have to escape.
var plainWord = regexp.MustCompile(`^\pL[\pL\pM\pN '’.!?\x{200c}\x{200d}-]*$`)

func checkWord(word string) error {
	if !plainWord.MatchString(word) {
		return fmt.Errorf("%q must begin with a letter, and hold only letters, digits, spaces and ' - . ! ?", word)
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
	return "", fmt.Errorf("%.20q is not one of the icons that a theme can have: %s", typed, strings.Join(palette, " "))
}

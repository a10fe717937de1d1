package theme

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"duelbot/rules/lang"
)

//go:embed stock/*/*.yaml
var stockFiles embed.FS

// The stock themes that are a rule set's default.
const (
	Blades = "blades"
	Wuxia  = "wuxia"
)

var stockNames = []string{Blades, Wuxia, "guns", "brawl", "magic", "wits"}

// StockNames lists the themes that every server has.
func StockNames() []string { return slices.Clone(stockNames) }

// IsStock reports whether a stock theme has the name.
func IsStock(name string) bool { return slices.Contains(stockNames, strings.ToLower(name)) }

// Stock returns the stock theme of a name in a language, or nil.
func Stock(language lang.Code, name string) *Theme { return stock(language)[strings.ToLower(name)] }

var stock = lang.PerLanguage(func(language lang.Code) map[string]*Theme {
	themes := map[string]*Theme{}
	for _, name := range stockNames {
		theme, err := readStock(language, name)
		if err != nil {
			panic(fmt.Sprintf("the stock theme %s/%s: %v", language, name, err)) // The files are part of the program.
		}
		themes[name] = theme
	}
	return themes
})

func readStock(language lang.Code, name string) (*Theme, error) {
	file, err := stockFiles.ReadFile(fmt.Sprintf("stock/%s/%s.yaml", language, name))
	if err != nil {
		return nil, err
	}
	r, err := readAlone(string(file))
	if err != nil {
		return nil, err
	}
	return r.theme, r.problems.err()
}

// Default is the name by which a command asks for the rule set's own theme.
const Default = "default"

// IsDefault reports whether a name is Default, as someone may have typed it.
func IsDefault(name string) bool { return strings.EqualFold(name, Default) }

// Rulebook has the words of the rules themselves, for wherever no duel is told.
var Rulebook = lang.PerLanguage(func(language lang.Code) *Theme {
	words := map[Word]string{}
	for word, text := range language.Vocabulary().Rulebook {
		words[Word(word)] = text
	}
	return &Theme{language: language, base: Stock(language, Blades), words: words}
})

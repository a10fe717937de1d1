package theme

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed stock/*.yaml
var stockFiles embed.FS

// The stock themes that are a rule set's default.
const (
	Blades = "blades"
	Wuxia  = "wuxia"
)

var stockNames = []string{Blades, Wuxia, "guns", "brawl", "magic", "wits"}

// StockNames lists the themes that every server has.
func StockNames() []string { return slices.Clone(stockNames) }

// Stock returns the stock theme of a name, or nil.
func Stock(name string) *Theme { return stock()[strings.ToLower(name)] }

var stock = sync.OnceValue(func() map[string]*Theme {
	themes := map[string]*Theme{}
	for _, name := range stockNames {
		theme, err := readStock(name)
		if err != nil {
			panic(fmt.Sprintf("the stock theme %s: %v", name, err)) // The files are part of the program.
		}
		themes[name] = theme
	}
	return themes
})

func readStock(name string) (*Theme, error) {
	file, err := stockFiles.ReadFile("stock/" + name + ".yaml")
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
var Rulebook = sync.OnceValue(func() *Theme {
	words := map[Word]string{"rock": "rock", "paper": "paper", "scissors": "scissors", Tokens: "tokens"}
	return &Theme{base: Stock(stockNames[0]), words: words}
})

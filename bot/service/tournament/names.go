package tournament

import (
	"fmt"
	"slices"

	"duelbot/rules/bracket"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// nameSet holds names as they are compared.
type nameSet map[string]bool

// comparedName ignores what a list of choices does not show: two of a server's emoji can have one name.
func comparedName(name string) string {
	return names.Loose(names.ServerEmoji.ReplaceAllString(name, ":$1:"))
}

func (s nameSet) add(name string) { s[comparedName(name)] = true }

func (s nameSet) has(name string) bool { return s[comparedName(name)] }

// numbered returns the name with the lowest number, from the first, that makes it a new one.
func (s nameSet) numbered(name string, first int) string {
	for number := first; ; number++ {
		if candidate := fmt.Sprint(name, " ", number); !s.has(candidate) {
			return candidate
		}
	}
}

func (t *Tournament) takenNames() nameSet {
	taken := nameSet{}
	for _, e := range t.entrants {
		taken.add(e.Name)
	}
	return taken
}

// numberNamesakes gives a number to each entrant whose name an earlier one has, and to each who is forgotten.
// A forgotten entrant's is their seed, which the board shows anyway.
func (t *Tournament) numberNamesakes() {
	taken, earlier := t.takenNames(), nameSet{}
	for at := range t.entrants {
		e := &t.entrants[at]
		switch {
		case e.Name == t.forgottenName() && e.Author == "":
			e.Name = taken.numbered(e.Name, at+1)
		case earlier.has(e.Name):
			e.Name = taken.numbered(e.Name, 2)
		}
		taken.add(e.Name)
		earlier.add(e.Name)
	}
}

// seedNamed finds an entrant by their name, by that and their seed as the board
// writes them, by a mention of their player, or by a part of the name.
func (t *Tournament) seedNamed(text string) (bracket.Seed, error) {
	typed := comparedName(text)
	byName := func(e Entrant) bool { return comparedName(e.Name) == typed }
	asOnBoard := func(e Entrant) bool {
		seed := slices.IndexFunc(t.entrants, func(other Entrant) bool { return other.Name == e.Name })
		return t.bracket != nil && comparedName(fmt.Sprintf("%s (%d)", e.Name, seed+1)) == typed
	}
	byMention := func(e Entrant) bool { return e.Member() != "" && server.Mention(e.Member()) == text }
	byPartOfName := func(e Entrant) bool { return text != "" && names.Holds(e.Name, text) }
	for _, fits := range []func(Entrant) bool{byName, asOnBoard, byMention, byPartOfName} {
		first := slices.IndexFunc(t.entrants, fits)
		if first >= 0 && !slices.ContainsFunc(t.entrants[first+1:], fits) {
			return bracket.Seed(first), nil
		}
	}
	return bracket.Nobody, refusal.NoSuchEntrant.With(lang.Excerpt("Typed", text))
}

package tournament

import (
	"fmt"
	"slices"
	"testing"

	"duelbot/rules/bracket"
	"duelbot/rules/server"
	"duelbot/store"
)

func TestNamesakesAreToldApart(t *testing.T) {
	row := &store.Tournament{Terms: "{}", Bracket: asJSON(*bracket.New(bracket.League, 1, 6))}
	for _, e := range []struct{ name, author string }{
		{"Forgotten entrant", ""}, {"Forgotten entrant", ""}, {"Forgotten entrant 2", "1"},
		{"Sam <:axe:11>", "2"}, {"Sam <:axe:22>", "3"}, {"Forgotten entrant", ""},
	} {
		row.Entrants = append(row.Entrants, store.Entrant{Author: server.MemberID(e.author), Body: asJSON(Entrant{Name: e.name})})
	}
	tournament, err := decode(row)
	if err != nil {
		t.Fatal(err)
	}
	tournament.numberNamesakes()
	var got []string
	for at, e := range tournament.entrants {
		got = append(got, e.Name)
		for _, typed := range []string{e.Name, fmt.Sprintf("%s (%d)", e.Name, at+1)} {
			if seed, err := tournament.seedNamed(typed); int(seed) != at {
				t.Errorf("%q finds seed %d (%v), want %d", typed, seed, err, at)
			}
		}
	}
	want := []string{
		"Forgotten entrant 1", "Forgotten entrant 3", "Forgotten entrant 2",
		"Sam <:axe:11>", "Sam <:axe:22> 2", "Forgotten entrant 6",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the names are %q", got)
	}
}

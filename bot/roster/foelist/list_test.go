package foelist_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/bot/roster/foelist"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

func inBestiary(name string) bool {
	return slices.Contains([]string{
		"goblin", "wolf", "troll", "troll, elder", "salt and pepper", "the baron", "unit 7", "unit", "goblin archer",
		"knight of ash", "man-at-arms", "mouse", "succubus", "nemesis", "emu", "one eye", "+1 sword", "c++", "brigand",
	}, names.Key(name))
}

func TestListsOfFoes(t *testing.T) {
	for want, lists := range map[string][]string{
		"[{goblin 2} {wolf 1}]": {
			"2 goblins and a wolf", "Goblin x2; Wolf", "Goblin 1, Goblin 2, Wolf", "two goblins & the wolf",
			"goblins x2+wolf", "Goblin (2) + one wolf", "Goblin #1, Goblin#2, and Wolf", "goblin, wolf, goblin",
			"Goblin (1), Goblin (2), Wolf (1)", "The Two Goblins AND A Wolf", "a pair of goblins +1 wolf",
			"Goblins 2,and wolf and", "Goblin (x2), Wolf",
		},
		"[{wolf 11}]":                         {"eleven wolves"},
		"[{goblin archer 2} {brigand 1}]":     {"2 goblin archers and a Brigand "},
		"[{knight of ash 3} {man-at-arms 2}]": {"3 knights of Ash, 2 men-at-arms"},
		"[{mouse 2} {succubus 2} {emu 2}]":    {"2 mice, succubi x2, 2 emus"},
		"[{nemesis 2}]":                       {"2 nemeses", "2 Nemesis"},
		"[{salt and pepper 2} {the baron 1}]": {"2 Salt and Pepper and The Baron", "Salt and Pepper x2; The Baron"},
		"[{troll, elder 1} {troll 1}]":        {"a Troll, Elder, and a Troll", "Troll,Elder,Troll"},
		"[{unit 7 2} {one eye 1}]":            {"Unit 7 x2, One Eye", "Unit 7, One Eye, Unit 7"},
		"[{+1 sword 1} {c++ 1} {wolf 1}]":     {"+1 Sword, C++, Wolf"},
	} {
		for _, list := range lists {
			groups, err := roster.ParseParty(lang.EnglishCode, list, inBestiary)
			if got := strings.ToLower(fmt.Sprint(groups)); got != want {
				t.Errorf("%q: got %s, %v, want %s", list, got, err, want)
			}
		}
	}
}

func TestListsTypedInAHurry(t *testing.T) {
	known := func(name string) bool {
		saved := []string{"goblin", "wolf", "thug", "boss", "mook", "xorn", "sphinx", "bob jr.", "troll, elder", "mook b"}
		return slices.Contains(saved, names.Key(name))
	}
	for list, want := range map[string]string{
		"3goblins":                  "[{goblin 3}]",
		"2xGoblin":                  "[{Goblin 2}]",
		"goblinx3":                  "[{goblin 3}]",
		"2xorns, sphinxx2":          "[{xorn 2} {sphinx 2}]",
		"2pac, Rex3":                "[{2pac 1} {Rex3 1}]",
		"Goblin，Wolf":               "[{Goblin 1} {Wolf 1}]",
		"Troll，Elder、Wolf；Thug":     "[{Troll, Elder 1} {Wolf 1} {Thug 1}]",
		"2 goblins and a wolf.":     "[{goblin 2} {wolf 1}]",
		"Wolf, Goblin x2. ":         "[{Wolf 1} {Goblin 2}]",
		"Wolf, 2 orcs.":             "[{Wolf 1} {Orc 2}]",
		"Wolf, Bob Jr.":             "[{Wolf 1} {Bob Jr. 1}]",
		"Wolf, R.O.B.":              "[{Wolf 1} {R.O.B. 1}]",
		"the Boss and his 2 thugs":  "[{Boss 1} {thug 2}]",
		"Her Grace and her wolf":    "[{Her Grace 1} {wolf 1}]",
		"Goblin A, Goblin B":        "[{Goblin 2}]",
		"Mook A, Mook B":            "[{Mook 1} {Mook B 1}]",
		"Mook 1, Wolf #3":           "[{Mook 1} {Wolf 1}]",
		"Mook 2, Mook 3":            "[{Mook 2}]",
		"Mook, Mook 2":              "[{Mook 2}]",
		"Mooks 3":                   "[{Mook 3}]",
		"Mook 3":                    `"Mook 3" could be one or 3 of them: write "Mook x3" or "Mook"`,
		"Wolf 1, Wolf 2 and Mook 3": `write "Mook x3" or "Mook"`,
		"0 goblins":                 "the count for goblin is 0: make it at least 1, or leave that name out",
	} {
		groups, err := roster.ParseParty(lang.EnglishCode, list, known)
		if got := fmt.Sprint(groups, err); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", list, got, want)
		}
	}
}

func TestAnUnknownNameChangesOnlyWhereThatIsSafe(t *testing.T) {
	for list, want := range map[string]string{
		"Cyclops x2, Rats x2, Bats (2)":         "[{Cyclops 2} {Rats 2} {Bats 2}]",
		"2 Cyclops, 2 Atlas, 2 Nemesis":         "[{Cyclops 2} {Atlas 2} {Nemesis 2}]",
		"2 cyclops, 2 hades, 2 Socrates":        "[{Cyclops 2} {Hades 2} {Socrates 2}]",
		"2 Omen, 2 Chaos, 2 Lord of Blades":     "[{Omen 2} {Chaos 2} {Lord of Blades 2}]",
		"2 Ogres, 2 WOLVES, 2 witches, 2 geese": "[{Ogre 2} {WOLF 2} {Witch 2} {Goose 2}]",
		"3 knights of Ash, 2 goblin archers":    "[{Knight of Ash 3} {Goblin archer 2}]",
		"2 spearmen, two pixies and an imp":     "[{Spearman 2} {Pixie 2} {Imp 1}]",
		"The Baron, One Eye, Two Orcs, the orc": "[{The Baron 1} {One Eye 1} {Orc 3}]",
		"Skeleton +1, Scout (bow and arrow)":    "[{Skeleton +1 1} {Scout (bow and arrow) 1}]",
		"a dozen rats":                          "[]",
	} {
		groups, err := roster.ParseParty(lang.EnglishCode, list, func(string) bool { return false })
		if got := fmt.Sprint(groups); got != want {
			t.Errorf("%q: got %s, %v, want %s", list, got, err, want)
		}
	}
}

func TestSeparatorsCostLittle(t *testing.T) {
	for _, unit := range []string{",", "+", "&;", "and ", "a,", "s" + strings.Repeat(",", 89)} {
		lookups := 0
		_, _ = roster.ParseParty(lang.EnglishCode, strings.Repeat(unit, 1000/len(unit)), func(string) bool {
			lookups++
			return false
		})
		if lookups > 10_000 {
			t.Errorf("%q: %d lookups", unit, lookups)
		}
	}
}

func TestLastNames(t *testing.T) {
	for typed, want := range map[string][]string{
		"":                   {""},
		"Troll, El":          {"Troll, El", "El"},
		"4x gob":             {"4x gob", "gob"},
		"4x ":                {"4x ", ""},
		"Wolf, ":             {"Wolf, ", ""},
		"2 goblins and a wo": {"2 goblins and a wo", "goblins and a wo", "a wo", "wo"},
		" the  two  Ba":      {"the  two  Ba", "two  Ba", "Ba"},
		"Salt and":           {"Salt and"},
		"Brigand ch":         {"Brigand ch"},
		"a,b,c,d;e":          {"c,d;e", "d;e", "e"},
	} {
		if got := foelist.LastNames(lang.EnglishCode, typed, names.MaxLength); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func FuzzLastNames(f *testing.F) {
	f.Add("the 2 a, a two b and an 3x the c")
	f.Add(strings.Repeat(",", 1000))
	f.Fuzz(func(t *testing.T, typed string) {
		names := foelist.LastNames(lang.EnglishCode, typed, names.MaxLength)
		if len(names) < 1 || len(names) > 6 {
			t.Fatalf("%q", names)
		}
		for i, name := range names {
			if !strings.HasSuffix(typed, name) || i > 0 && len(name) >= len(names[i-1]) {
				t.Fatalf("%q", names)
			}
		}
	})
}

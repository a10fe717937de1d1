package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

func known(name string) bool {
	return slices.Contains([]string{"wyrm, elder", "7 samurai", "boss", "rex x2", "skeletons"}, names.Key(name))
}

var parties = map[string]string{
	"Goblin x4, Boss":        "[{Goblin 4} {Boss 1}]",
	"goblin x4":              "[{Goblin 4}]",
	"4 goblins":              "[{Goblin 4}]",
	"4x Goblin":              "[{Goblin 4}]",
	"4 × goblin":             "[{Goblin 4}]",
	"Goblin ×4":              "[{Goblin 4}]",
	"Goblin X 4":             "[{Goblin 4}]",
	"Goblin 4x":              "[{Goblin 4}]",
	", 2 wolves,,2 bosses, ": "[{Wolf 2} {boss 2}]",
	"2 harpies, 2 zombies":   "[{Harpy 2} {Zombie 2}]",
	"2 Wyrm,Elder, Imp":      "[{Wyrm, Elder 2} {Imp 1}]",
	"7 Samurai, Rex x2":      "[{7 Samurai 1} {Rex x2 1}]",
	"2 skeletons, Phoenix 2": "[{skeletons 2} {Phoenix 2 1}]",
	"2 xorns, Marcus x2":     "[{Xorn 2} {Marcus 2}]",

	"Goblin x400":                   "room for 12",
	"Imp x6, Orc x6":                "room for 12",
	"99999999999999999999 goblins":  "room for 12",
	"Goblin x0":                     "at least 1",
	" , ":                           "at least one NPC",
	strings.Repeat("Goblin, ", 200): "1000 characters",
}

func TestPartiesAsPeopleTypeThem(t *testing.T) {
	for text, want := range parties {
		groups, err := roster.ParseParty(lang.EnglishCode, text, known)
		wantExplained(t, text, err)
		if got := fmt.Sprint(groups, err); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzParty(f *testing.F) {
	for text := range parties {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		groups, _ := roster.ParseParty(lang.EnglishCode, text, known)
		total := 0
		for _, group := range groups {
			if _, err := names.Clean(group.Name); err != nil || group.Count < 1 {
				t.Fatalf("%+v", group)
			}
			total += group.Count
		}
		if total >= rules.MaxSeats {
			t.Fatalf("%d foes leave no seat for a player", total)
		}
	})
}

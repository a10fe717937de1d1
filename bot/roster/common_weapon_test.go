package roster_test

import (
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

func TestAServersOwnWeaponComesBeforeACommonOne(t *testing.T) {
	armoury := roster.NewArmoury(lang.EnglishCode, []pressure.Weapon{{Name: "Longsword", Heavy: 7}, {Name: "The Katana", Heavy: 8}})
	for typed, want := range map[string]struct {
		name  string
		heavy int
	}{
		"long sword": {"Longsword", 7}, "Longsword +1": {"Longsword +1", 7}, "katana": {"The Katana", 8},
		"Great-Axe": {"Great-Axe", 3},
	} {
		if weapon, _, err := armoury.FindTyped(typed); weapon.Name != want.name || weapon.Heavy != want.heavy {
			t.Errorf("%q finds %+v, %v", typed, weapon, err)
		}
	}
}

func TestArchetypesAndCommonWeaponsImportBackUnchanged(t *testing.T) {
	swordSoCalled := sheet.Named("Orc")
	swordSoCalled.Weapon.Name = "greataxe"
	npcs := append(sheet.ReadyMade(lang.EnglishCode), swordSoCalled)
	for _, archetype := range sheet.Archetypes() {
		fighter := sheet.Named(string(archetype))
		fighter.Become(archetype)
		npcs = append(npcs, fighter)
	}
	data, err := roster.Write(npcs, roster.Armoury{})
	if file := readLines(t, string(data)); err != nil || !slices.Equal(file.NPCs, npcs) {
		t.Errorf("%s is read as %+v, %v", data, file.NPCs, err)
	}
}

func TestAnOlderExportKeepsItsSwords(t *testing.T) {
	older := readLines(t,
		"\uFEFFname,health,reflexes,agility,composure,initiative,tokens,weapon,light,heavy,counter,effects,style,flees_at,faces,vital,wounds,skill,portrait",
		"Orc,4,1,2,5,0,27,greataxe,,,,,veteran,0,1,false,0,none,")
	if got, want := older.NPCs[0].Weapon, (pressure.Weapon{Name: "greataxe", Light: 1, Heavy: 2, Counter: 2}); got != want {
		t.Errorf("the older export gives %+v", got)
	}
	if !strings.Contains(older.Warning(), `older export, so "greataxe"`) {
		t.Errorf("the older export warns %q", older.Warning())
	}
	other := readLines(t, "name,weapon", "Orc,greataxe")
	if got := other.NPCs[0].Weapon; got.Heavy != 3 || other.Warning() != "" {
		t.Errorf("any other file gives %+v, and warns %q", got, other.Warning())
	}
}

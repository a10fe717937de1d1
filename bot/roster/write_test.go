package roster_test

import (
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

var serversArmoury = roster.NewArmoury(lang.EnglishCode, []pressure.Weapon{
	{Name: "Glaive", Light: 2, Heavy: 4}, {Name: "Spear", Heavy: 5}, {Name: "The Fang", Light: 3},
	{Name: "A Promise"}, {Name: "The Promise"},
})

func armedWith(weapon pressure.Weapon) []sheet.Fighter {
	npc := sheet.Named("Orc")
	npc.Weapon = weapon
	return []sheet.Fighter{npc}
}

func TestRenamingAnExportedWeaponGivesTheNewOne(t *testing.T) {
	glaive, _ := serversArmoury.Find("Glaive")
	keenSword, keenMaul, maul := pressure.WeaponNamed("sword"), pressure.WeaponNamed("maul"), pressure.WeaponNamed("maul")
	keenSword.Light, keenMaul.Light = 3, 3
	for weapon, want := range map[pressure.Weapon]pressure.Weapon{
		pressure.WeaponNamed("sword"): maul, pressure.WeaponNamed("staff"): maul, pressure.WeaponNamed("Cutlass"): maul,
		glaive: maul, keenSword: keenMaul,
	} {
		exported, err := roster.Write(armedWith(weapon), serversArmoury)
		if err != nil {
			t.Fatal(err)
		}
		edited := strings.Replace(string(exported), weapon.Name, "maul", 1)
		back, err := roster.ReadOver(lang.English(), roster.Upload{Data: []byte(edited)}, match.DefaultSheet(), serversArmoury)
		if err != nil || back.NPCs[0].Weapon != want {
			t.Errorf("%s\nreads back as %+v, %v", edited, back.NPCs, err)
		}
	}
}

func TestAnExportKeepsAWeaponThatTheArmouryWouldMistake(t *testing.T) {
	for _, weapon := range []pressure.Weapon{
		pressure.WeaponNamed("spear"), pressure.WeaponNamed("Fang"), pressure.WeaponNamed("Promise"),
		{Name: "Glaive", Light: 2, Heavy: 1, Effects: pressure.Effects{pressure.Evade: pressure.Focus}}, {Name: "maul", Light: 1, Heavy: 3, Counter: 1},
		{Name: "GLAIVE", Light: 2, Heavy: 4},
	} {
		npcs := armedWith(weapon)
		exported, err := roster.Write(npcs, serversArmoury)
		if err != nil {
			t.Fatal(err)
		}
		back, err := roster.ReadOver(lang.English(), roster.Upload{Data: exported}, match.DefaultSheet(), serversArmoury)
		if err != nil || !slices.Equal(back.NPCs, npcs) {
			t.Errorf("%s\nreads back as %+v, %v", exported, back.NPCs, err)
		}
	}
}

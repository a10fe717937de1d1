package roster_test

import (
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

func readLines(t *testing.T, lines ...string) roster.File {
	t.Helper()
	file, err := roster.Read(roster.Upload{Data: []byte(strings.Join(lines, "\n"))})
	if err != nil {
		t.Fatalf("%q: %v", lines, err)
	}
	return file
}

func TestTheRestOfARowOverridesItsArchetype(t *testing.T) {
	file := readLines(t, "Name,Agility,Weapon,Style,Skill,Archetype",
		"Garrick,,,,,Knight", "Brann,3,maul,master,none,knight", "Tom,,,,,")
	garrick, brann := sheet.Named("Garrick"), sheet.Named("Brann")
	garrick.Become(sheet.Knight)
	brann.Become(sheet.Knight)
	brann.Agility, brann.Weapon, brann.Style, brann.Skill = 3, pressure.WeaponNamed("maul"), npc.Master, pressure.Skill{}
	if want := []sheet.Fighter{garrick, brann, sheet.Named("Tom")}; !slices.Equal(file.NPCs, want) {
		t.Errorf("got %+v", file.NPCs)
	}
}

func TestAColumnOfClassesIsNeverMisread(t *testing.T) {
	for text, want := range map[string]struct{ skill, warning string }{
		"Name,HP,Archetype / Ulf,9,berserker":                    {"Fury", ""},
		"Name,HP,Archetype / Ulf,9,Barbarian":                    {"Fury", `"barbarian" in row 2 as berserker`},
		"Name,HP,Archetype / Ulf,9,berserker / Eve,9,The Mentor": {"", "archetype is ignored: in row 3"},
		"Name,HP,Class / Ulf,9,Barbarian / Eve,9,-":              {"", `Head it "archetype"`},
		"Name,HP,Class / Ulf,9,Barbarian / Eve,9,Frigate":        {"", ""},
		"Name,Class,Archetype / Ulf,Wizard,berserker":            {"Fury", ""},
	} {
		file := readLines(t, strings.Split(text, " / ")...)
		warns := strings.Contains(file.Warning(), want.warning) && (want.warning == "") == (file.Warning() == "")
		if file.NPCs[0].Skill.Name != want.skill || !warns {
			t.Errorf("%q gives %+v, and warns %q", text, file.NPCs[0], file.Warning())
		}
	}
}

func TestARowWithOnlyAnArchetypeIsNoTitle(t *testing.T) {
	file := readLines(t, "Name,HP,Archetype", "Orc,5,", "Ogre,9,", "Rat,1,", "ACT TWO,,", "GUARDS,,knight", "Wolf,3,")
	if len(file.LeftOut) != 1 || file.LeftOut[0].Text != "ACT TWO" {
		t.Errorf("left out: %v", file.LeftOut)
	}
}

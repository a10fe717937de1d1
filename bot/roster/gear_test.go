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

func TestASkillAsPeopleTypeIt(t *testing.T) {
	want := pressure.Skill{Name: "Crane's Beak", On: pressure.Counter, Effect: pressure.Daze}
	for _, text := range []string{
		"Crane's Beak, counter: daze", "Crane's Beak,counter:daze", " Crane's  Beak ; COUNTER : Daze", "Crane's Beak counter daze",
		"Crane's Beak (counter: daze)", "Crane's Beak – counter: daze", "Crane's Beak: counter: daze", "Crane's Beak (daze on Counter)",
	} {
		npc := sheet.Named("Monk")
		if problems := apply(t, &npc, roster.Cells{"skill": text}); problems != nil || npc.Skill != want {
			t.Errorf("%q gives %+v, %v", text, npc.Skill, problems)
		}
	}
}

func TestBadGearIsRefusedWithItsCause(t *testing.T) {
	const allEffects = "brutal, rattle, steady, daze, stun, poison, disarm, drain, armour, focus, riposte"
	for want, cells := range map[string]roster.Cells{
		allEffects + `, not "burn"`:          {"effects": "heavy: burn"},
		allEffects + `, not "freeze"`:        {"skill": "Frost, heavy: freeze"},
		"an effect on evade must be":         {"effects": "evade: brutal"},
		"two for light":                      {"effects": "light: daze, light: stun"},
		"two actions at most":                {"effects": "light: daze, heavy: stun, evade: focus"},
		`"counter: daze" should be a name`:   {"skill": "counter: daze"},
		`"Stealth" should be a name`:         {"skill": "Stealth"},
		`"Crane's Beak" should be a name`:    {"skill": "Crane's Beak"},
		`heavy: poison" should be a name`:    {"skill": "Beak, light/heavy: poison"},
		"a skill has only one effect":        {"skill": "Beak, counter: daze, heavy: stun"},
		`defend, counter, evade, not "kick"`: {"skill": "Beak, kick: daze"},
	} {
		npc := sheet.Named("Monk")
		if problems := apply(t, &npc, cells); len(problems) != 1 || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("%v gives %v, want %q", cells, problems, want)
		}
	}
}

func TestGearReadsBackFromAnExport(t *testing.T) {
	var npcs []sheet.Fighter
	for _, name := range []string{"Crane's Beak", "=SUM(A1)", "none", "Light Armour", "Hit, then run,", "鶴の嘴", "-", "Eyes (closed)"} {
		npc := sheet.Named("User of " + name)
		roster.Apply(lang.EnglishCode, &npc, roster.Armoury{}, roster.Cells{"weapon": "Fists", "effects": "evade: armor, poison on Light"})
		if npc.Weapon.Effects.String() != "light: poison, evade: armour" {
			t.Fatalf("the weapon is %+v", npc.Weapon)
		}
		npc.Skill = pressure.Skill{Name: name, On: pressure.Evade, Effect: pressure.Riposte}
		npcs = append(npcs, npc)
	}
	for _, weapon := range pressure.StockWeapons() {
		npc := sheet.Named("Bearer of " + weapon.Name)
		npc.Weapon = weapon
		npcs = append(npcs, npc)
	}
	exported, err := roster.Write(npcs, roster.Armoury{})
	if err != nil {
		t.Fatal(err)
	}
	if back, err := read(t, exported); err != nil || !slices.Equal(back.NPCs, npcs) {
		t.Errorf("%s\nreads back as %v, %v, %s", exported, back.NPCs, err, back.Warning())
	}
}

func TestARosterNamesWeaponsOfTheArmoury(t *testing.T) {
	epee := pressure.Weapon{Name: "Épée", Light: 3, Effects: pressure.Effects{pressure.Evade: pressure.Focus}}
	ownMaul := pressure.Weapon{Name: "Maul", Heavy: 5}
	file, err := roster.ReadOver(lang.English(), roster.Upload{Data: []byte("name,weapon\nA,epee\nB,maul\nC,Stun Baton")}, match.DefaultSheet(),
		roster.NewArmoury(lang.EnglishCode, []pressure.Weapon{epee, ownMaul}))
	if err != nil {
		t.Fatal(err)
	}
	if n := file.NPCs; n[0].Weapon != epee || n[1].Weapon != ownMaul || n[2].Weapon.Effects.On(pressure.Heavy) != pressure.Stun {
		t.Errorf("they have %+v", n)
	}
}

func TestAnotherGamesSkillColumnIsIgnored(t *testing.T) {
	file, err := read(t, []byte("name,hp,skill\nScout,3,Stealth +4\nMonk,4,\"Beak, counter: daze\""))
	if err != nil || file.NPCs[1].Skill.Effect != "" || !strings.Contains(file.Warning(), "skill is ignored: in row 2") {
		t.Errorf("it gives %+v, %v", file, err)
	}
}

package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/sheet"
)

func TestCellsChangeASavedSheet(t *testing.T) {
	for _, c := range []struct {
		cells roster.Cells
		want  string
	}{
		{roster.Cells{"vital": "true"}, "5 of 8, true"},
		{roster.Cells{"wounds": "3"}, "3 of 8, false"},
		{roster.Cells{"wounds": "0"}, "0 of 8"},
		{roster.Cells{"health": "3"}, "2 of 3"},
		{roster.Cells{"health": "12", "wounds": "11"}, "11 of 12"},
		{roster.Cells{"wounds": "8"}, "wounds must be less than the health of 8"},
		{roster.Cells{"health": "3", "wounds": "3"}, "wounds must be less than the health of 3"},
		{roster.Cells{"health": "0"}, "5 of 8"},
		{roster.Cells{"weapon": "Stormbreaker"}, "{Stormbreaker 1 4 1 heavy: daze}"},
		{roster.Cells{"weapon": "Stormbreaker", "light": "2"}, "{Stormbreaker 2 4 1 heavy: daze}"},
		{roster.Cells{"weapon": "Sword"}, "{sword 1 2 2 none}"},
		{roster.Cells{"weapon": "maul"}, "{maul 1 3 1 heavy: daze}"},
	} {
		rival := sheet.Named("Rival")
		roster.Apply(lang.EnglishCode, &rival, roster.Armoury{}, roster.Cells{"health": "8", "wounds": "5", "weapon": "maul", "heavy": "4"})
		problems := apply(t, &rival, c.cells)
		w := rival.Weapon
		got := fmt.Sprintf("%d of %d, %t, {%s %d %d %d %s} %v",
			rival.Wounds, rival.Health, rival.Vital, w.Name, w.Light, w.Heavy, w.Counter, w.Effects.String(), problems)
		if !strings.Contains(got, c.want) {
			t.Errorf("%v gives %s, want %s", c.cells, got, c.want)
		}
	}
}

func TestWaysOfSayingYesAndNo(t *testing.T) {
	for want, words := range map[bool]string{true: "true TRUE Yes y X 1 1.0 ✔️ WAHR", false: "false No n 0 FAUX"} {
		for word := range strings.FieldsSeq(words) {
			npc := sheet.Named("Witness")
			npc.Vital = !want
			if problems := apply(t, &npc, roster.Cells{"vital": word}); problems != nil || npc.Vital != want {
				t.Errorf("%s gives %t, %v", word, npc.Vital, problems)
			}
		}
	}
}

func TestVitalAndWoundsOverAServersDefaults(t *testing.T) {
	defaults := match.DefaultSheet()
	defaults.Health, defaults.Tokens = 6, 18
	for _, c := range []struct {
		sheet, want string
		hasWounds   bool
		warning     string
	}{
		{"Name\nOrc", "0/6 false;", false, ""},
		{"Name,Wounds,HP,Vital\nOrc,7,8,x\nImp,5,,", "7/8 true;5/6 false;", true, ""},
		{"Name,HP,Wounds\nOrc,8,", "0/8 false;", true, ""},
		{"Name,HP,Wounds,Vital\nOrc,8,3,y\nImp,2,2,n", "0/8 true;0/2 false;", false, "in row 3, wounds must be less"},
		{"Name,HP,Wounds\nOrc,8,-1", "0/8 false;", false, "from 0 to 7, not -1"},
		{"Name,HP,Wounds,Vital\nOrc,8,3,y\nImp,2,,heart", "3/8 false;0/2 false;", true, `"heart" is neither yes nor no`},
		{"Name,Wounds\nOrc,2", "0/6 false;", false, "no health column"},
	} {
		file, err := roster.ReadOver(lang.English(), roster.Upload{Data: []byte(c.sheet)}, defaults, roster.Armoury{})
		if err != nil {
			t.Errorf("%q: %v", c.sheet, err)
			continue
		}
		got := ""
		for _, npc := range file.NPCs {
			got += fmt.Sprintf("%d/%d %t;", npc.Wounds, npc.Health, npc.Vital)
		}
		if got != c.want || file.HasWounds != c.hasWounds || file.NPCs[0].Tokens != defaults.Tokens {
			t.Errorf("%q gives %+v", c.sheet, file)
		}
		if !strings.Contains(file.Warning(), c.warning) || (file.Ignored == nil) != (c.warning == "") {
			t.Errorf("%q ignores %q and warns %q", c.sheet, file.Ignored, file.Warning())
		}
	}
}

func TestAnExportReadsBackWhateverItsNames(t *testing.T) {
	var npcs []sheet.Fighter
	for _, name := range []string{"Name", "Monster", "Monsters", "NPC Name", "Heavy", "HP", "7", "a|b|c"} {
		npc := sheet.Named(name)
		roster.Apply(lang.EnglishCode, &npc, roster.Armoury{}, roster.Cells{"weapon": name, "vital": "yes", "wounds": "3"})
		npcs = append(npcs, npc)
	}
	exported, err := roster.Write(npcs, roster.Armoury{})
	if err != nil {
		t.Fatal(err)
	}
	if back, err := roster.Read(roster.Upload{Data: exported}); err != nil || !slices.Equal(back.NPCs, npcs) {
		t.Errorf("%s\nreads back as %v, %v", exported, back.NPCs, err)
	}
}

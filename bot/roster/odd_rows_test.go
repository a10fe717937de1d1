package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/sheet"
)

// wantRows reads a sheet whose first row is the header. Each row that begins with "!" must be left out and named,
// and each that begins with "~" passed over. Every other row that is not empty must be an NPC.
func wantRows(t *testing.T, sheet string) {
	t.Helper()
	var wantLeftOut []int
	wantNPCs, rows := -1, strings.Split(sheet, " / ")
	for i, row := range rows {
		if strings.HasPrefix(row, "!") {
			wantLeftOut = append(wantLeftOut, i+1)
		} else if row != "" && !strings.HasPrefix(row, "~") {
			wantNPCs++
		}
		rows[i] = strings.TrimLeft(row, "!~")
	}
	for _, text := range everySaving(strings.Join(rows, " / ")) {
		file, err := read(t, []byte(text))
		var leftOut []int
		for _, row := range file.LeftOut {
			leftOut = append(leftOut, row.Number)
		}
		if err != nil || len(file.NPCs) != wantNPCs || !slices.Equal(leftOut, wantLeftOut) {
			t.Errorf("%s\ngives %q and leaves out %v: %v", sheet, namesAndHealth(file), file.LeftOut, err)
			return
		}
	}
}

func namesAndHealth(file roster.File) string {
	var npcs []string
	for _, npc := range file.NPCs {
		npcs = append(npcs, fmt.Sprint(npc.Name, " ", npc.Health))
	}
	return strings.Join(npcs, ", ")
}

func TestTitlesAreLeftOut(t *testing.T) {
	for _, title := range []string{
		"ACT TWO", "Act II", "act 2", "Chapter 3: The Bridge", "Session 12", "Wave 2", "Room 4 - Crypt", "Second Act",
		"Epilogue",
		"Allies", "BOSSES", "minor villains", "Bandits", "Cultists", "Town Guards", "Townsfolk", "THE DOCKS", "RIVERSIDE",
		"The Old Mill", "Goblin Camp", "Forest Encounters", "riverside", "--- Riverside ---", "== Uptown ==", "# Uptown",
		"**Uptown**", "[Uptown]", "Uptown:", "(more to come)", "🔥 Act 1 🔥", "ГЛАВА ВТОРАЯ",
	} {
		for _, sheet := range []string{
			"Name,HP,Init / !%s / Orc,5,1 / Elf,3,2",
			"Name,HP,Init / Orc,5,1 / !%s / Elf,3,2",
			"Name,HP,Init / Orc,5,1 / Elf,3,2 / !%s",
			"Name,Role,AC / Orc,Guard,15 /  / !%s / Elf,Scout,13",
			"Name,HP,Notes / Orc,5 / !%s,,by night / Elf,3",
			"Name,Race,Job / Grak,Orc,Guard / !%s / Lia,Elf,Scout",
		} {
			wantRows(t, fmt.Sprintf(sheet, title))
		}
	}
	for _, sheet := range []string{
		"Name,HP / !Uptown / Orc,5 / Imp,1 /  / !Riverside / Elf,3",
		"Name,HP / !Uptown /  / Orc,5 / Elf,3 /  / !Riverside /  / Imp,1",
		"Name,HP / Orc,5 /  / !The Long Night / Elf,3",
		"Name,HP / Orc,5 / !Act Two,the bridge / Elf,3",
		"Name,HP / Orc,5 /  / !Act Two,Night / Elf,3",
		"Name,HP,Init / Orc,5,1 /  / !Allies,HP,Init / Elf,3,2",
		"Name,HP / Orc,5 /  / !Allies / ~Name,HP / Elf,3",
		"Room,Name,HP / ~ACT ONE / Cave,Orc,5 / ~ACT TWO / Mill,Elf,3",
		"Name,HP / !Guards / Orc,5 / !Bandits / Elf,3 / !Guards / Imp,2",
		"#,Name,HP / 1,Orc,5 / !2,ACT TWO / 3,Elf,3 / ~4",
		"Name,HP,Vital / Orc,5,TRUE / !ACT TWO,,FALSE / Elf,3,FALSE",
	} {
		wantRows(t, sheet)
	}
}

func TestTotalsAndNotesAreLeftOut(t *testing.T) {
	for _, rows := range []string{
		"!Total,8", "!TOTAL HP,8", "!Totals:,8,3", "!Sum,8", "!Average,4.0,1.5", "!Avg. ,4", "!Party total,8", "!Count:,2",
		"!NPC count,2", "!Number of NPCs,2", "!Party level,5", "!Subtotal (act 1),8 / Imp,1,1", "!,8,3", " / !,Total,8",
		"!Total,=SUM(B2:B3)", "!Note: they flee at half health", "!Notes,they flee at dawn / Imp,1,1",
		"!NB the elf is a spy", "!* only at night / Imp,1,1", "!They all carry torches.", "!Last updated,3 May",
		"!Ask Bob about the missing dice", "!TODO add the dragon", "!Notes / !Bring dice / !Pay Bob",
		" / !GM Notes / !1. Bring dice / !2. Pay Bob", "!- likes cats / !- owes money / !- hates Bob / Imp,1,1",
		" / !Bring dice / !Pay Bob", "!• hides in the loft", "!Orc flees when hurt / Imp,1,1",
		"!Rumours: / !The king is dead /  / Imp,1,1", " / !The bridge is out,so they take the ford",
		"!" + strings.Repeat("and so on ", 30),
	} {
		wantRows(t, "Name,HP,Init / Orc,5,1 / Elf,3,2 / "+rows)
	}
}

func TestASecondTableIsLeftOut(t *testing.T) {
	for _, rows := range []string{
		" / !Place,Region / !Old Mill,North / !Ford,South",
		"!Place,Region / !Old Mill,North / !Ford,South",
		" / !Ship,Captain / !Gull,Marr / !Tern,Oda",
		" / !Ship,Crew / !Gull,12 / !Tern,9",
		" / !Ship,Flag,Crew / !Gull,Red,12 /  / !Tern,Blue,9",
		"!Ship,Flag,Captain / !Gull,Red,Marr",
		"!Item,Owner,Cost / !Rope,Orc,2 / !Lamp,Elf,5",
		"!item,owner,cost / !rope,Orc,2",
		" / !Fleet / !Ship,Flag,Crew / !Gull,Red,12",
		" / !Loot / !Gold,,50 / !Gems,,3",
		" / !Locations / !Name,Region / !Old Mill,North",
		" / !Places / !Place,Region,Miles / !Ford,South,3",
		" / !,Ship,Crew / !,Gull,12",
		"!,Item,Cost / !,Rope,2",
		" / !Place,Region / !Ford,South /  / Imp,spy,2",
		" / !Item,Owner,Cost / !Rope,Orc,2 /  / ~Name,Role,HP / Imp,spy,2",
		" / !Item,Owner,Cost / !Rope,Orc,2 /  / !Act Two / Imp,spy,2",
		" / !Init,HP,Monster / !1,2,Imp",
		" / !Ship,Flag,Crew,Guns,Port / !Gull,Red,12,4,Ash",
		" / !d6,Weather / !1,Rain / !2,Fog",
	} {
		wantRows(t, "Name,Role,HP / Orc,guard,5 / Elf,scout,3 / "+rows)
	}
	for _, sheet := range []string{
		"Name,HP / Orc,5 / Elf,3 / !Ship,Crew / !Gull,12",
		"Name,Role,HP / Orc,Guard,5 / !Room,Contents / !Cellar,Barrels",
		"Name,Dex / Orc,12 / Elf,16 / !Ship,Crew / !Gull,12",
		"Name,Role / Orc,guard / Elf,scout /  / !Place,Region / !Ford,South",
		"Name,Role / Orc,guard / Elf,scout /  / !Ship,Captain / !Gull,Marr",
		"Role,Name,HP / guard,Orc,5 /  / !Place,Region / !Ford,South",
		"Name,HP / Orc,5 / !Monster,Init / !Imp,2",
		"Name,Notes / Orc,big / !HP,Foe / !2,Imp",
		"Name,Notes / Orc,big /  / !Wesen,HP / !Imp,2",
	} {
		wantRows(t, sheet)
	}
}

func TestListsOfNames(t *testing.T) {
	for _, sheet := range []string{
		"NPCs / !ACT ONE / Orc / Elf / !Act Two / Imp",
		"Name / Orc / Elf / !Allies / Tom",
		"Name / Orc / Elf / !THE DOCKS / Tom",
		"Name / Orc / Elf /  / !Bandits / Tom /  / !UPTOWN / Ann",
		"Name / !== Uptown == / Orc / Elf",
		"Name / Orc / Elf / !- likes cats / !- owes money / !- hates Bob",
		"Name / Orc / Elf /  / !Notes / !Bring dice / !Pay Bob",
		"Name / Orc / Elf / !They all flee when the bell rings",
		"Name / Orc / !Places / !Ford / !Allies / Tom",
		"NPCs / !Bandits / - Orc / - Elf / !Uptown / - Tom",
		"Name / Orc / !Elf (HP 3) / !Imp - 2",
	} {
		wantRows(t, sheet)
	}
	for _, list := range []string{"NPCs\n- Orc\n- Elf", "Name\n1. Orc\n2) Elf", "Foes\n•Orc\n• Elf", "name,hp\n* Orc,4\n* Elf,4"} {
		if file, err := read(t, []byte(list)); err != nil || namesAndHealth(file) != "Orc 4, Elf 4" {
			t.Errorf("%q gives %q, %v", list, namesAndHealth(file), err)
		}
	}
}

func TestAnHonestSheetLosesNoNPC(t *testing.T) {
	for _, name := range []string{
		"Old Tom", "Innkeeper", "Goblin archer", "Mr. Jones", "James", "The Baron", "Captain of the Guard", "Che",
		"Average Joe", "Count", "Max", "Level 3 Wizard", "Goblin 2", "鬼丸", `'Tis`, "Sir Reginald of the Silver Flame",
	} {
		for _, sheet := range []string{
			"Name,HP / %s / Orc,5 / Elf,3", "Name,HP / Orc,5 / %s / Elf,3", "Name,HP / Orc,5 / Elf,3 / %s",
			"Name,HP / Orc,5 /  / Elf,3 / %s", "Name,HP / Orc,5 /  / %s /  / Elf,3 /  / Imp,1",
			"Name / Orc /  / %s / Elf", "Name,Role,HP / Orc,Guard,5 /  / %s,Cook / Elf,Scout,3",
		} {
			wantRows(t, fmt.Sprintf(sheet, name))
		}
	}
	for _, sheet := range []string{
		"Name,HP / Orc,5 / ZORG,9 /  / GLADOS,3 / Bandits,2 / Total Recall,2 / Act II,1 / ???,1 / 'Total,3",
		"NAME,HP / ORC,5 / OLD TOM / ELF,3",
		"name,hp / orc,5 / old tom / elf,3",
		"Name / Orc / ZORG / Goblins / Old man with a dog / Elf",
		"Name,Role,HP / Orc,guard,5 / ZORG,boss / Elf,scout,3",
		"Name,HP / Orc,5 /  / Old Tom / Elf,3 / Imp,1 /  / Innkeeper",
		"Name,HP / Orc,5 /  /  / Elf,3 / Imp,2 /  / Rat,1",
		"Name,HP / Tom / Ann / Orc,5 /  / Bo / Cy",
		"Name,HP,Weapon / Orc,5 / Elf,3 /  / Goblins,,dagger",
		"Name,HP / Orc,5 / Elf,3 /  / Ghost,N/A",
		"Name,Type,CR / Orc,Humanoid,1 / Elf,Fey,2 / Ghost,Undead,Unknown / Imp,Fiend,1",
		"Name,Race,Job / Grak,Orc,Guard /  / Lia,Elf,Scout / Tom,Human,Cook",
		"Name,Role,HP / Orc,guard,5 / Elf,scout,3 /  / Tom,innkeeper / Ann,barmaid",
		"Name,Race,HP / Grak,Orc,5 / Ed,Human,3 /  / Tom,Human / Ann,Elf",
		"Name,Job / Grak,guard / Ed,cook /  / Tom,scout / Ann,spy",
		"Name,Notes / Orc,Big / Imp,Small / Elf,12 / Rat,Tiny",
		"NPCs / * Orc - guard at the gate / * Elf - scout",
		"Name,HP / Guard (1),3 / Guard - 2,3",
	} {
		wantRows(t, sheet)
	}
}

func TestAWordForAStatAmongNPCsIsStillRefused(t *testing.T) {
	for _, cell := range []string{"Five", "lots", "about 30", "5 hp"} {
		_, err := read(t, []byte("Name,HP\nOrc,5\nOgre,"+cell+"\nElf,3"))
		if err == nil || !strings.Contains(err.Error(), "row 3, column hp") {
			t.Errorf("%s gives %v", cell, err)
		}
	}
}

func TestLeftOutRowsAreIncludedOnRequest(t *testing.T) {
	file, err := read(t, []byte("Name,HP\nZORG\nOrc,5\nBandits\nElf,3\nBandits\nTotal,8.5\n\nHP,Foe\n2,Imp"))
	if err != nil || namesAndHealth(file) != "Orc 5, Elf 3" || file.CountIncludable() != 3 {
		t.Fatalf("it gives %+v, %v", file, err)
	}
	whole := file.WithLeftOutRows()
	if got := namesAndHealth(whole); got != "ZORG 4, Orc 5, Bandits 4, Elf 3, Imp 2" {
		t.Errorf("the NPCs are %s", got)
	}
	if len(whole.LeftOut) != 3 || !slices.Equal(whole.DefaultHealth, []string{"ZORG", "Bandits"}) {
		t.Errorf("%v stay out, and %v have the default health", whole.LeftOut, whole.DefaultHealth)
	}
}

func TestFilesThatUsersHaveReported(t *testing.T) {
	for name, want := range map[string]string{
		"second-table.csv": `Orc 5, Elf 3; default []; [row 5 ("Place"): another table or list row 6 ("Old Mill")`,
		"title.csv":        `Orc 5, Ghoul 3; default []; [row 2 ("ACT TWO"): a title or a note]`,
		"no-health.csv":    "Ogre 4, Imp 2; default [Ogre]; []",
		"exponent.csv":     "Orc 6, Elf 3; default []; []",
		"heading.csv":      "Orc 4, Elf 4; default []; []",
		"list.txt":         `no NPCs under it` + "\n" + `row 2 ("- Orc: 5 hp"): a number in the name`,
	} {
		file, err := read(t, sample(t, name))
		got := fmt.Sprintf("%s; default %v; %v; %v", namesAndHealth(file), file.DefaultHealth, file.LeftOut, err)
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestNumbersInScientificNotation(t *testing.T) {
	for cell, want := range map[string]int{"6E+00": 6, "1.20E+01": 12, "1,2e1": 12, "6.5E+00": 0, "6E-01": 0, "9E+99": 0} {
		npc := sheet.Fighter{}
		if problems := apply(t, &npc, roster.Cells{"health": cell}); npc.Health != want || (problems == nil) != (want > 0) {
			t.Errorf("%s gives %d, %v", cell, npc.Health, problems)
		}
	}
}

func TestAnyHeadingThatSaysNameHoldsTheNames(t *testing.T) {
	for sheet, want := range map[string]string{
		"Party Member Name,HP / Orc,5":                    "Orc 5",
		"List of names / HP,member_name / 5,Orc":          "Orc 5",
		"Name of NPC,Type,HP / Orc,Monster,5":             "Orc 5",
		"Name:,HP / Orc,5":                                "Orc 5",
		"Name (full),Weapon Name,HP / Orc,Fang,5":         "Orc 5",
		"Player Name,Monster,HP / Bob,Orc,5":              "Orc 5",
		"Campaign Name,Ash /  / By,Bob / Name,HP / Orc,5": "Orc 5",
		"Hero Name,HP / Orc,5 /  / Monsters / Imp,2":      "Orc 5, Imp 2",
		"First Name,Last Name / Old,Tom":                  `both "First Name" and "Last Name"`,
		"Party Member,Dex / Orc,12":                       `no column is headed "name"`,
	} {
		for _, text := range everySaving(sheet) {
			file, err := read(t, []byte(text))
			if got := namesAndHealth(file); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
				t.Errorf("%q gives %q, %v", text, got, err)
				break
			}
		}
	}
}

func TestAnExportLeavesNoNPCOut(t *testing.T) {
	var npcs []sheet.Fighter
	for _, name := range []string{"1. Orc", "2. Elf", "• Imp", "- Rat", "Total HP", "Notes:", "ACT TWO", "Orc: 5 hp"} {
		npcs = append(npcs, sheet.Named(name))
	}
	exported, err := roster.Write(npcs, roster.Armoury{})
	if err != nil {
		t.Fatal(err)
	}
	if back, err := read(t, exported); err != nil || !slices.Equal(back.NPCs, npcs) {
		t.Errorf("%s\nreads back as %s, %v", exported, namesAndHealth(back), err)
	}
}

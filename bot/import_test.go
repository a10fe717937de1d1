package bot

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/bot/roster"
)

func TestAWeaponRenamedInAnExportBringsItsOwnNumbers(t *testing.T) {
	gm := newTable(t).Member("GM")
	gm.Run("/npc save", "name:Orc", "health:5")
	edited := strings.Replace(string(gm.Run("/npc export").File(".csv")), "sword", "maul", 1)
	gm.Import(edited).Want("**Orc**: weapon sword → maul · heavy 2 → 3 · counter 2 → 1 · effects none → heavy: daze")
	gm.Pick("Confirm")
	gm.Run("/npc list").Want("**Orc** · health 5, composure 5, reflexes 1, agility 2 · maul deals Light 1, Heavy 3 (daze)")
}

func TestOddRowsAreImportedOnlyOnRequest(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	const sheet = "Name,HP,Init\nOrc,5,1\nZORG\nOgre,,2\nTotal,5.5"
	gm.Import(sheet).Want("2 new", `row 3 ("ZORG")`, `row 5 ("Total")`)
	gm.Pick("Confirm").Want("2 saved")
	gm.Run("/npc list").Want("Ogre", "!ZORG")
	first := gm.Import(sheet).Want("0 new").Message
	gm.Pick("Include 1 left-out row").Want("1 new", "**ZORG**: health 4", `row 5 ("Total")`, "!Include")
	gm.Pick("Confirm").Want("3 saved")
	table.WantGolden("import-odd-rows")
	gm.PressOn(first, "Include 1 left-out row").Want("confirmed already")
}

// The stand-in refuses a message that is over any of Discord's limits.
func TestThePreviewOfTheLargestRosterHasEveryChange(t *testing.T) {
	gm := newTable(t).Member("GM")
	long, most := strings.Repeat("_", 55), roster.MaxNPCs
	if testing.Short() {
		most = 200
	}
	sheet := func(count int, health string) string {
		rows := []string{"name,health,init,weapon" + strings.Repeat(","+long, 30), "Boss,30,1"}
		for i := range count {
			rows = append(rows, fmt.Sprintf("%[1]s %04[2]d,%[3]s,1,%[1]s%[2]d", long, i, health))
		}
		return strings.Join(rows, "\n") + strings.Repeat("\nNote: "+long, 50)
	}
	gm.Import(strings.Replace(sheet(most/2, "3"), "Boss", "Imp", 1))
	gm.Pick("Confirm")
	preview := gm.Import(sheet(most-2, "")).
		Want(fmt.Sprintf("%d new, %d changed", most/2-1, most/2), "health 3 → 4", "attached", "Health is 20")
	if changes := strings.Count(string(preview.File(".txt")), ": health 3 → 4\n"); changes != most/2 {
		t.Errorf("the file has %d changes", changes)
	}
	if done := gm.Pick("Confirm").Want(fmt.Sprint(most-1, " saved")); len(done.Files) != 0 {
		t.Error("the preview's file is still attached")
	}
}

func TestAnIncludedRowKeepsTheColumnsOfItsOwnTable(t *testing.T) {
	gm := newTable(t).Member("GM")
	gm.Import("Name,HP\nOrc,5\nElf,3\n\nFoe,Init,Skill,Wounds\nImp,2,\"Sting, light: daze\",1")
	gm.Pick("Include 1 left-out row").Want("Sting", "wounds 1")
	gm.Pick("Confirm")
	if export := string(gm.Run("/npc export").File(".csv")); !strings.Contains(export, "Sting") {
		t.Errorf("the skill is lost:\n%s", export)
	}
	gm.Run("/npc list").Want("3/4")
}

func TestThePreviewNamesANewWeaponThatKeepsTheOldNumbers(t *testing.T) {
	gm := newTable(t).Member("GM")
	gm.Run("/npc save", "name:Ghost", "weapon:Chill Touch", "light:2")
	export := string(gm.Run("/npc export").File(".csv"))
	gm.Import(export).Want("!old numbers")
	gm.Import(strings.Replace(export, "Chill Touch", "maul", 1)).Want("New weapon, old numbers")
}

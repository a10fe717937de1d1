package bot

import (
	"testing"

	xlsx "duelbot/bot/roster/workbook/workbooktest"
)

func TestAWorkbooksPreviewSaysWhichSheetWasRead(t *testing.T) {
	gm := newTable(t).Member("GM")
	file := string(xlsx.New(
		xlsx.Sheet{Name: "Cover", Rows: xlsx.Rows("The Marsh")},
		xlsx.Sheet{Name: "Act 1", Rows: xlsx.Rows("Name|Health", "Orc|5", "ZORG", "Imp|2")},
		xlsx.Sheet{Name: "Act 2", Rows: xlsx.Rows("Name|Health", "Lich|9")},
	).Zip())
	// In the pseudo-language, the check for English cannot see into a packed file.
	gm.table.server.keepTyped("Cover Act Orc ZORG Imp Lich")
	const sheets = `Read the sheet "Act 1". Not read: "Cover" and "Act 2".`
	gm.Import(file[:len(file)/2]).Want("Nothing was imported", "cut off")
	gm.Import(file).Want("2 new", sheets, `There may be NPCs in "Act 2" too.`)
	gm.Pick("Include 1 left-out row").Want("3 new", sheets)
	gm.Pick("Confirm").Want("3 saved")
	gm.Run("/npc list").Want("Orc", "!Lich")

	importSheet := func(file, name string) answer {
		return gm.Run("/npc import", "file:"+gm.table.server.Upload("npcs.xlsx", []byte(file)).ID, "sheet:"+name)
	}
	importSheet(file, "act 2").Want("**Lich**", `Read the sheet "Act 2"`, "!There may be")
	importSheet(file, "Act 3").Want(`no sheet called "Act 3"`, `"Act 1" and "Act 2"`)
	importSheet(file, "Cover").Want("Nothing was imported", `in the sheet "Cover"`)
	importSheet("Name\nOrc", "Act 2").Want("only an .xlsx file has sheets")
}

func TestAnEmptyRostersExportIsATemplate(t *testing.T) {
	gm := newTable(t).Member("GM")
	template := gm.Run("/npc export").Want("this is a template").File(".csv")
	gm.Import(string(template)).Want("3 new", "!⚠️", "!Ignored")
	gm.Pick("Confirm")
	gm.Run("/npc export").Want("3 in all", "!template")
}

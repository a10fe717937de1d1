package roster_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"duelbot/bot/roster"
	xlsx "duelbot/bot/roster/workbook/workbooktest"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

const (
	brokenFormula = `<c t="e"><f>#REF!</f><v>#REF!</v></c>`
	noResult      = `<c><f>2+3</f></c>`
	thirdOfApril  = `<c s="1"><v>46115</v></c>`
)

// book has a second style, which is for dates.
func book(sheets ...xlsx.Sheet) xlsx.Parts {
	return xlsx.New(sheets...).With(xlsx.Styles, xlsx.Root("styleSheet", `<cellXfs><xf/><xf numFmtId="16"/></cellXfs>`))
}

func tab(name string, lines ...string) xlsx.Sheet {
	return xlsx.Sheet{Name: name, Rows: xlsx.Rows(lines...)}
}

func hidden(sheet xlsx.Sheet) xlsx.Sheet {
	sheet.Hidden = true
	return sheet
}

func merged(sheet xlsx.Sheet, areas ...string) xlsx.Sheet {
	sheet.After = `<mergeCells><mergeCell ref="` + strings.Join(areas, `"/><mergeCell ref="`) + `"/></mergeCells>`
	return sheet
}

// readBook is read for a workbook, whose own words are packed.
func readBook(t *testing.T, parts xlsx.Parts) (roster.File, error) {
	t.Helper()
	translated, err := roster.ReadOver(lang.Pseudo(), roster.Upload{Data: parts.Zip()}, match.DefaultSheet(), roster.Armoury{})
	wantExplained(t, fmt.Sprint(parts), err)
	wantNoEnglish(t, fmt.Sprint(parts), translated.WorksheetNote+translated.Warning())
	return roster.Read(roster.Upload{Data: parts.Zip()})
}

func wantSameNPCs(t *testing.T, parts xlsx.Parts, text string) roster.File {
	t.Helper()
	want, err := read(t, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	got, err := readBook(t, parts)
	if diff := cmp.Diff(want.NPCs, got.NPCs); err != nil || diff != "" {
		t.Errorf("%q: %v (-want +got):\n%s", text, err, diff)
	}
	return got
}

func wantWords(t *testing.T, got string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(got, word) {
			t.Errorf("%q is missing from %q", word, got)
		}
	}
}

func TestASampleSavedAsAWorkbookGivesTheSameFile(t *testing.T) {
	for _, name := range []string{"clean.csv", "other-game.csv", "names-only.csv", "bad-cells.csv", "twice.csv", "no-header.csv"} {
		text := sample(t, name)
		reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(text), "\uFEFF")))
		reader.FieldsPerRecord = -1
		saved := excelize.NewFile()
		for cells, _ := reader.Read(); cells != nil; cells, _ = reader.Read() {
			line, _ := reader.FieldPos(0)
			if err := saved.SetSheetRow("Sheet1", fmt.Sprint("A", line), &cells); err != nil {
				t.Fatal(err)
			}
		}
		data, err := saved.WriteToBuffer()
		if err != nil {
			t.Fatal(err)
		}
		want, wantErr := roster.Read(roster.Upload{Data: text})
		got, err := roster.Read(roster.Upload{Data: data.Bytes()})
		if diff := cmp.Diff(want, got); diff != "" || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%s: got %v, want %v (-want +got):\n%s", name, err, wantErr, diff)
		}
	}
}

func TestWaysOfLayingOutTheSameWorkbook(t *testing.T) {
	const text = "name,health,init,vital\nOrc,5,1,yes\nOld Tom,5,2,no"
	const header, orc, tom = "Name|Health|Init|Vital", "Orc|5|1|yes", "Old Tom|5|2|no"
	for what, sheet := range map[string]xlsx.Sheet{
		"titles and empty rows":    merged(tab("A", "", "|The Marsh; act II", "", "|"+header, "|"+orc, "", "|"+tom), "B2:E2"),
		"breaks within cells":      tab("A", "Name\n|Health|Init|Vital", orc, "Old\nTom|5|2|no"),
		"tick boxes and formulas":  tab("A", header, `Orc|<c><f>2+3</f><v>5</v></c>|1|<c t="b"><v>1</v></c>`, `Old Tom|5|2|<c t="b"><v>0</v></c>`),
		"a remark beside":          tab("A", header, orc+"||check this", tom),
		"flaws that are not read":  tab("A", header+"|CR|XP", orc+"|"+thirdOfApril+"|"+brokenFormula, tom+"||"+noResult),
		"flaws in rows left out":   tab("A", header, orc, tom, "Total|"+noResult, "Last updated|"+thirdOfApril),
		"health merged down":       merged(tab("A", header, orc, "Old Tom||2|no"), "B2:B3"),
		"a value under a merge":    merged(tab("A", header, orc, "Old Tom|9|2|no"), "B2:B3"),
		"two rows for each NPC":    merged(tab("A", header+"|Notes", orc+"|big", "||||loud", tom), "A2:A3", "B2:B3"),
		"a header in two tiers":    merged(tab("A", "Name|Stats||Vital", "|Health|Init", orc, tom), "A1:A2", "B1:C1", "D1:D2"),
		"a CSV file in one column": tab("A", strings.Split(text, "\n")...),
		"a row at the very end":    {Name: "A", Rows: xlsx.Rows(header, orc) + strings.Replace(xlsx.Rows(tom), "<row>", `<row r="1048576">`, 1)},
	} {
		t.Run(what, func(t *testing.T) {
			if file := wantSameNPCs(t, book(sheet), text); file.WorksheetNote != "" || file.Doubts != nil {
				t.Errorf("it says %q and %q", file.WorksheetNote, file.Doubts)
			}
		})
	}
}

func TestAFlawedCellIsNamedByTheSpreadsheetsRow(t *testing.T) {
	for row, want := range map[string]string{
		"Imp|" + brokenFormula:   "row 5, column health: the cell shows the error #REF!",
		brokenFormula:            "row 5, column name: the cell shows the error #REF!",
		"Imp|2|" + brokenFormula: "row 5, column weapon: the cell shows the error #REF!",
		"Imp|" + noResult:        "row 5, column health: the cell's formula has no saved result",
		"Imp|" + thirdOfApril:    "row 5, column health: the cell holds a date",
		thirdOfApril + "|2":      "row 5, column name: the cell holds a date",
		"Imp|2.5":                `row 5, column health: "2.5" is not a whole number`,
	} {
		_, err := readBook(t, book(tab("A", "", "Name|Health|Weapon|Notes", "Orc|5||two\nlines", "", row, "Elf|3")))
		wantWords(t, fmt.Sprint(err), want)
	}
	_, err := readBook(t, book(tab("A", noResult+"|"+noResult, noResult+"|"+noResult)))
	wantWords(t, fmt.Sprint(err), "formulas without a saved result")
}

func TestAFlawInAnOptionalColumnLeavesThatColumnOut(t *testing.T) {
	file := wantSameNPCs(t, book(tab("A", "Name|Faces", "Orc|2", "Imp|"+brokenFormula)), "name\nOrc\nImp")
	wantWords(t, file.Warning(), "The column faces is ignored: in row 3, the cell shows the error #REF!")
}

func TestAPortraitIsTheLinkBehindItsLabel(t *testing.T) {
	sheet := tab("A", "Name|Portrait", "Orc|picture", "Imp|https://example.com/new.png", "Elf|none",
		`Rat|<c t="str"><f>HYPERLINK("https://example.com/rat.png","see")</f><v>see</v></c>`,
		`Bat|<c t="str"><f>_xlfn.IMAGE("https://example.com/bat.png")</f><v></v></c>`)
	sheet.After = `<hyperlinks><hyperlink ref="B3:B4" r:id="rId2"/><hyperlink ref="B2" r:id="rId1"/><hyperlink ref="A2" r:id="rId2"/></hyperlinks>`
	wantSameNPCs(t, book(sheet).With(xlsx.FirstLinks, xlsx.Links("https://example.com/orc.png", "https://example.com/old.png")),
		"name,portrait\nOrc,https://example.com/orc.png\nImp,https://example.com/new.png\nElf,\n"+
			"Rat,https://example.com/rat.png\nBat,https://example.com/bat.png")
}

func TestHiddenRowsAreReadAndNamed(t *testing.T) {
	rows := xlsx.Rows("Name|Health", "Orc|5") + strings.Replace(xlsx.Rows("Imp|2"), "<row>", `<row r="5" hidden="1">`, 1) + xlsx.Rows("Elf|3")
	file := wantSameNPCs(t, book(xlsx.Sheet{Name: "A", Rows: rows}), "name,health\nOrc,5\nImp,2\nElf,3")
	wantWords(t, file.Warning(), `Hidden rows are read too: row 5 ("Imp").`)
}

func TestTheSheetWithTheNPCsIsReadAndTheOthersAreNamed(t *testing.T) {
	npcs := tab("Foes", "Name|Health", "Orc|5")
	for _, c := range []struct {
		sheets          []xlsx.Sheet
		notRead, rivals string
	}{
		{[]xlsx.Sheet{tab("Cover", "The Marsh", "by Ayla"), npcs, tab("Empty")}, `"Cover" and "Empty"`, ""},
		{[]xlsx.Sheet{tab("Contents", "Characters", "Places", "Loot"), npcs}, `"Contents"`, ""},
		{[]xlsx.Sheet{tab("Loot", "Name|Cost", "Rope|2"), npcs}, `"Loot"`, ""},
		{[]xlsx.Sheet{tab("Form", "Name|Health"), npcs}, `"Form"`, ""},
		{[]xlsx.Sheet{tab("Arms", "Name|Light|Heavy", "Axe|1|3"), npcs}, `"Arms"`, `"Arms"`},
		{[]xlsx.Sheet{npcs, tab("Act 2", "Name|Health|Init", "Imp|2|1")}, `"Act 2"`, `"Act 2"`},
		{[]xlsx.Sheet{hidden(tab("Old", "Name|Health", "Imp|2")), npcs}, `"Old" (hidden)`, `"Old" (hidden)`},
	} {
		file := wantSameNPCs(t, book(c.sheets...), "name,health\nOrc,5")
		wantWords(t, file.WorksheetNote, `Read the sheet "Foes". Not read: `+c.notRead+".")
		if warning := file.Warning(); c.rivals != "" {
			wantWords(t, warning, "There may be NPCs in "+c.rivals+" too.")
		} else if warning != "" {
			t.Errorf("beside %s it warns: %s", c.notRead, warning)
		}
	}
	many := []xlsx.Sheet{npcs}
	for number := range 13 {
		many = append(many, tab(fmt.Sprint(number)))
	}
	wantWords(t, wantSameNPCs(t, book(many...), "name,health\nOrc,5").WorksheetNote, `"9" and 3 more`)
}

func TestARefusalSaysWhichSheetItMeans(t *testing.T) {
	cover, good := tab("Cover", "The Marsh"), tab("Spare", "Name|Health", "Imp|2")
	for want, sheets := range map[string][]xlsx.Sheet{
		"in the sheet \"Foes\" (not read: \"Cover\" and \"Spare\"):\nrow 2": {cover, tab("Foes", "Name|Health", "Orc|x1"), good},
		"row 1 looks like the header":                                       {tab("Contents", "Characters", "Places"), tab("Foes", "Wesen|Health", "Orc|5")},
		`the sheet "Spare" is hidden: give its name as`:                     {cover, hidden(good)},
		`no visible sheet has NPCs`:                                         {hidden(good)},
		`in one of "Cover" and "Notes"`:                                     {cover, tab("Notes", "They flee at dawn")},
	} {
		_, err := readBook(t, book(sheets...))
		wantWords(t, fmt.Sprint(err), want)
	}
}

func TestFarCellsAndMergedTextAreBounded(t *testing.T) {
	const farCell = `<row><c r="XFD1"><v>1</v></c></row>`
	header := xlsx.Rows("Name|Weapon", "Orc|"+strings.Repeat("x", 40_000))
	for want, sheet := range map[string]xlsx.Sheet{
		"row 3 is over the limit of 500 columns": {Name: "A", Rows: header + farCell},
		"over the limit of 8 MiB of text":        {Name: "A", Rows: header + strings.Repeat(farCell, 1000)},
		"8 MiB of text":                          merged(xlsx.Sheet{Name: "A", Rows: header + xlsx.Rows(slices.Repeat([]string{"Imp"}, 300)...)}, "B2:B1048576"),
	} {
		_, err := roster.Read(roster.Upload{Data: book(sheet).Zip()})
		wantWords(t, fmt.Sprint(err), want)
	}
}

// FuzzWorkbook changes the XML, since hardly any change to a packed file gets past its checksums.
// Whatever is refused must be explained, and whatever is read must come back from an export.
func FuzzWorkbook(f *testing.F) {
	seed := book(merged(tab("A", "Name|Health|Portrait", `<c t="s"><v>0</v></c>|5|see`, "Imp||"+noResult, "Total|"+thirdOfApril), "B2:B3"), tab("B"))
	sheet := strings.Replace(seed[xlsx.FirstSheet], "</worksheet>", `<hyperlinks><hyperlink ref="C2" r:id="rId1"/></hyperlinks></worksheet>`, 1)
	f.Add(sheet, xlsx.Root("sst", "<si><r><t>Orc</t></r></si>"), seed[xlsx.Styles], seed[xlsx.SheetList], uint16(0))
	f.Fuzz(func(t *testing.T, sheet, texts, styles, list string, changedByte uint16) {
		data := seed.With(xlsx.FirstSheet, sheet).With(xlsx.SharedTexts, texts).With(xlsx.Styles, styles).
			With(xlsx.SheetList, list).With(xlsx.FirstLinks, xlsx.Links("https://example.com/orc.png")).Zip()
		if changedByte > 0 && int(changedByte) < len(data) {
			data[changedByte]++
		}
		file, err := roster.Read(roster.Upload{Data: data})
		if err != nil {
			if told := lang.English().Explain(err); told != err.Error() {
				t.Fatalf("a member is told %q in place of %q", told, err)
			}
			return
		}
		exported, err := roster.Write(file.NPCs, roster.Armoury{})
		if err != nil {
			t.Fatal(err)
		}
		if back, err := roster.Read(roster.Upload{Data: exported}); err != nil || !cmp.Equal(file.NPCs, back.NPCs) {
			t.Fatalf("%s\n%v\n%s", exported, err, cmp.Diff(file.NPCs, back.NPCs))
		}
	})
}

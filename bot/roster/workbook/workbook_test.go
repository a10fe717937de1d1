package workbook_test

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"duelbot/bot/roster/workbook"
	xlsx "duelbot/bot/roster/workbook/workbooktest"
)

func oneSheet(rows string) xlsx.Parts { return xlsx.New(xlsx.Sheet{Name: "NPCs", Rows: rows}) }

// linesOf gives each row of each sheet as "3: Orc|5".
func linesOf(data []byte) (lines []string, err error) {
	sheets, err := workbook.Open(data)
	for _, sheet := range sheets {
		if err := sheet.EachRow(func(row workbook.Row) error {
			lines = append(lines, fmt.Sprintf("%d: %s", row.Number, strings.Join(row.Cells, "|")))
			return nil
		}); err != nil {
			return nil, err
		}
	}
	return lines, err
}

func wantLines(t *testing.T, parts xlsx.Parts, want ...string) {
	t.Helper()
	got, err := linesOf(parts.Zip())
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func wantRefusal(t *testing.T, what string, data []byte, want string) {
	t.Helper()
	if _, err := linesOf(data); !workbook.IsOfficeFile(data) || err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", what, err, want)
	}
}

func TestEachKindOfCellBecomesText(t *testing.T) {
	texts := xlsx.Root("sst", `<si><t>Orc</t></si><si><r><rPr><b/></rPr><t>Old</t></r><r><t xml:space="preserve"> Tom</t></r>`+
		`<rPh sb="0" eb="1"><t>オールド</t></rPh></si>`)
	for cell, want := range map[string]string{
		`<c t="s"><v>0</v></c>`: "Orc",
		`<c t="s"><v>1</v></c>`: "Old Tom",
		`<c t="inlineStr"><is><r><t>Zo</t></r><r><t>ë</t></r></is></c>`: "Zoë",
		`<c><v>5.0</v></c>`:                            "5",
		`<c><v>3.0000000000000004</v></c>`:             "3",
		`<c><v>6.9999999999999991</v></c>`:             "7",
		`<c><v>2.5</v></c>`:                            "2.5",
		`<c t="b"><v>1</v></c>`:                        "TRUE",
		`<c><f>2+3</f><v>5</v></c>`:                    "5",
		`<c><f>2-2</f><v>0</v></c>`:                    "0",
		`<c t="str"><f>"Im"&amp;"p"</f><v>Imp</v></c>`: "Imp",
		`<c t="str"><f>IF(TRUE,"","x")</f><v></v></c>`: "",
		`<c t="e"><f>#REF!+1</f><v>#REF!</v></c>`:      "#REF!",
		`<c><f>2+3</f><v/></c>`:                        "=?",
		`<c t="str"><f>2+3</f></c>`:                    "=?",
	} {
		wantLines(t, oneSheet(xlsx.Rows(cell)).With(xlsx.SharedTexts, texts), "1: "+want)
	}
}

func TestZeroIsNoResultInAWorkbookThatWasNeverWorkedOut(t *testing.T) {
	parts := oneSheet(xlsx.Rows(`<c><f>2+3</f><v>0</v></c>|0|<c><f>2+3</f><v>5</v></c>`))
	list := strings.Replace(parts[xlsx.SheetList], "</sheets>", `</sheets><calcPr fullCalcOnLoad="1"/>`, 1)
	wantLines(t, parts.With(xlsx.SheetList, list), "1: =?|0|5")
}

func TestOnlyADateOrAPercentageKeepsItsFormat(t *testing.T) {
	const number, date, percentage = "46085", "2026-03-04", "4608500%"
	formatted := func(id int, code string) xlsx.Parts {
		return oneSheet(xlsx.Rows(`<c s="1"><v>46085</v></c>`)).With(xlsx.Styles, xlsx.Root("styleSheet", fmt.Sprintf(
			`<numFmts><numFmt numFmtId="164" formatCode="%s"/></numFmts><cellXfs><xf/><xf numFmtId="%d"/></cellXfs>`, html.EscapeString(code), id)))
	}
	for id, want := range map[int]string{0: number, 4: number, 11: number, 12: number, 49: number, 9: percentage, 16: date, 20: date, 56: date} {
		wantLines(t, formatted(id, ""), "1: "+want)
	}
	for code, want := range map[string]string{
		"General": number, "#,##0.00": number, `0" hp"`: number, `0\ \h\p`: number, "0 hp": number, `General" days"`: number,
		"+0;[Red]-0": number, "[Magenta]General": number, `0"%"`: number, "0.0%": percentage,
		"d-mmm": date, `DD\.MM\.YYYY`: date, "[$-409]m/d;@": date, "[h]:mm": date, "mm:ss.00": date,
	} {
		wantLines(t, formatted(164, code), "1: "+want)
	}
}

func TestRowsKeepTheirNumbersAndCellsTheirColumns(t *testing.T) {
	wantLines(t, oneSheet(`<row r="3"><c r="C3"><v>1</v></c><c><v>2</v></c></row><row><c r="XFD4" s="1"/></row>`+
		`<row r="9"><c r="B9"><v>3</v></c></row><row r="1048576" ht="12"/>`), "3: ||1|2", "9: |3")
}

func TestOtherFormatsAreRefusedByName(t *testing.T) {
	locked, err := excelize.Encrypt(oneSheet("").Zip(), &excelize.Options{Password: "secret"})
	if err != nil {
		t.Fatal(err)
	}
	compound := string(locked[:8])
	for want, data := range map[string][]byte{
		"locked with a password": locked,
		"(.xls)":                 []byte(compound + "W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00\x00\x00"),
		"a document":             []byte(compound + "W\x00o\x00r\x00d\x00D\x00o\x00c\x00u\x00m\x00e\x00n\x00t\x00\x00\x00"),
		"(.xlsb)":                xlsx.Parts{"xl/styles.bin": "", "xl/workbook.bin": ""}.Zip(),
		"(.ods)":                 xlsx.Parts{"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}.Zip(),
		"or a presentation":      xlsx.Parts{"mimetype": "application/vnd.oasis.opendocument.text"}.Zip(),
		"Numbers":                xlsx.Parts{"Index/Document.iwa": ""}.Zip(),
		"copy its table":         xlsx.Parts{"word/document.xml": ""}.Zip(),
		"a zip archive":          xlsx.Parts{"npcs.csv": "name\nOrc"}.Zip(),
		"unpack it":              xlsx.Parts{}.Zip(),
	} {
		wantRefusal(t, want, data, want)
	}
}

func TestADamagedWorkbookIsRefusedWithItsCause(t *testing.T) {
	const garbled = `its part "xl/worksheets/sheet1.xml" is garbled`
	whole := oneSheet(xlsx.Rows("name", "Orc", "Imp"))
	without := func(part string) xlsx.Parts {
		rest := whole.With(part, "")
		delete(rest, part)
		return rest
	}
	two := xlsx.New(xlsx.Sheet{Name: "A"}, xlsx.Sheet{Name: "B"})
	sheet := whole[xlsx.FirstSheet]
	for what, c := range map[string]struct {
		parts xlsx.Parts
		want  string
	}{
		"a sheet that breaks off": {whole.With(xlsx.FirstSheet, sheet[:strings.LastIndex(sheet, "<row>")]), garbled},
		"an empty part":           {whole.With(xlsx.FirstSheet, ""), garbled},
		"rows out of order":       {oneSheet(`<row r="2"/><row r="1"/>`), garbled},
		"cells out of order":      {oneSheet(`<row><c r="B1"/><c r="A1"/></row>`), garbled},
		"a row past the last":     {oneSheet(`<row r="1048577"/>`), garbled},
		"a cell in a cell":        {oneSheet(`<row><c><c/></c></row>`), garbled},
		"deep nesting":            {oneSheet(strings.Repeat("<a>", 40) + strings.Repeat("</a>", 40)), garbled},
		"many attributes":         {oneSheet("<row" + strings.Repeat(` a=""`, 200) + "/>"), garbled},
		"no sheet":                {without(xlsx.FirstSheet), `its sheet "NPCs" is missing`},
		"no list of sheets":       {without(xlsx.SheetList), "its list of sheets is missing"},
		"no shared texts":         {oneSheet(xlsx.Rows(`<c t="s"><v>0</v></c>`)), "the text of some cells is missing"},
		"a word for a number":     {whole.With(xlsx.Styles, xlsx.Root("styleSheet", `<cellXfs count="x"/>`)), "not in the form"},
		"one name twice":          {xlsx.New(xlsx.Sheet{Name: "A"}, xlsx.Sheet{Name: "a"}), `it has "a" twice`},
		"one part for two tabs":   {two.With(xlsx.SheetList, strings.Replace(two[xlsx.SheetList], "rId2", "rId1", 1)), `"B" is missing`},
	} {
		wantRefusal(t, what, c.parts.Zip(), c.want)
	}
	file := whole.Zip()
	for length := 4; length < len(file); length += 50 {
		wantRefusal(t, fmt.Sprint(length, " bytes"), file[:length], "its end is cut off")
	}
	file[bytes.Index(file, []byte(xlsx.FirstSheet))+len(xlsx.FirstSheet)+20] ^= 0xFF
	wantRefusal(t, "a changed byte", file, `"xl/worksheets/sheet1.xml" cannot be unpacked`)
}

func TestAWorkbookPastALimitIsRefusedAndLeavesNoFile(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	longText := xlsx.Root("sst", "<si><t>"+strings.Repeat("x", 40_000)+"</t></si>")
	for want, parts := range map[string]xlsx.Parts{
		"12 MiB once unpacked": oneSheet(strings.Repeat(" ", workbook.MaxUnpackedBytes)),
		"8 MiB of text":        oneSheet(xlsx.Rows(strings.Repeat(`<c t="s"><v>0</v></c>`, 300))).With(xlsx.SharedTexts, longText),
		"100000 stored items":  oneSheet("").With(xlsx.Styles, xlsx.Root("styleSheet", strings.Repeat("<xf/>", workbook.MaxItems))),
		"100 sheets":           xlsx.New(make([]xlsx.Sheet, 101)...),
		"50000 characters":     oneSheet(xlsx.Rows(strings.Repeat("é", 50_001))),
	} {
		wantRefusal(t, want, parts.Zip(), want)
	}
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestPicturesCountTowardsNoLimit(t *testing.T) {
	wantLines(t, oneSheet(xlsx.Rows("Orc")).With("xl/media/image1.bmp", strings.Repeat("\x00", workbook.MaxUnpackedBytes+1)), "1: Orc")
}

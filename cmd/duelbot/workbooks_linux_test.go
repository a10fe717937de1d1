package main

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"

	"duelbot/bot/roster/workbook"
	xlsx "duelbot/bot/roster/workbook/workbooktest"
)

// worstWorkbooks each go up to one limit or more, or past one.
func worstWorkbooks() []worstFile {
	const (
		room    = workbook.MaxUnpackedBytes - 10_000
		items   = workbook.MaxItems - 100
		useText = `<c t="s"><v>0</v></c>`
	)
	orc := xlsx.Rows("name|health", "Orc|5")
	sheet := func(rows string) xlsx.Parts { return xlsx.New(xlsx.Sheet{Name: "NPCs", Rows: rows}) }
	after := func(rows, after string) xlsx.Parts {
		return xlsx.New(xlsx.Sheet{Name: "NPCs", Rows: rows, After: after})
	}
	texts := func(content string) string { return xlsx.Root("sst", content) }
	styles := func(content string) string { return xlsx.Root("styleSheet", content) }
	header := xlsx.Rows("name" + strings.Repeat("|x", 499))
	wide := func(rows, cells int, cell string) string {
		return header + numbered(rows, "<row><c><v>%d</v></c>"+strings.Repeat(cell, cells)+"</row>")
	}
	var farSheets []xlsx.Sheet
	for i := range 100 {
		farSheets = append(farSheets, xlsx.Sheet{Name: fmt.Sprint(i), Rows: orc + `<row r="1048576"><c><v>1</v></c></row>`})
	}
	// Of all the items, a view takes the most memory.
	views := strings.Replace(sheet(orc)[xlsx.SheetList], "<sheets>",
		"<customWorkbookViews>"+strings.Repeat("<customWorkbookView/>", items)+"</customWorkbookViews><sheets>", 1)

	var files []worstFile
	add := func(name string, parts xlsx.Parts, refusal string) {
		files = append(files, worstFile{"workbook's " + name, "roster check", string(parts.Zip()), refusal})
	}
	add("plain", sheet(orc), "")
	add("bomb", sheet(strings.Repeat(" ", 200<<20)), "once unpacked")
	add("numbers", sheet(wide(5000, 165, "<c><v>1</v></c>")), "")
	add("dates", sheet(wide(5000, 115, `<c s="1"><v>1</v></c>`)).With(xlsx.Styles, styles(`<cellXfs><xf/><xf numFmtId="14"/></cellXfs>`)), "")
	add("empty cells", sheet(filled(room, orc, "<row>"+strings.Repeat("<c/>", 16_384)+"</row>", "")), "")
	add("far cells", sheet(filled(room, orc, `<row><c r="XFD1"><v>1</v></c></row>`, "")), "MiB of text")
	add("far rows", xlsx.New(farSheets...), "MiB of text")
	add("sparse rows", after(wide(5000, 1, `<c r="SF1"><v>1</v></c>`), `<mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="A3:B3"/></mergeCells>`), "")
	add("merged areas", after(orc, "<mergeCells>"+strings.Repeat(`<mergeCell ref="A3:XFD1048576"/>`, items)+"</mergeCells>"), "")
	add("formulas", sheet(orc+strings.Repeat(`<row><c r="C1"><f/></c></row>`, items)), "50000 rows")
	add("one text many times", sheet(wide(5000, 100, useText)).With(xlsx.SharedTexts, texts("<si><t>"+strings.Repeat("x", 50_000)+"</t></si>")), "MiB of text")
	add("escapes", sheet(wide(160, 1, useText)).With(xlsx.SharedTexts, texts("<si><t>"+strings.Repeat("_x4E00_", 7000)+"</t></si>")), "")
	add("texts", sheet(orc).With(xlsx.SharedTexts, texts(numbered(items, "<si><t>%0105d</t></si>"))), "")
	add("too many texts", sheet(orc).With(xlsx.SharedTexts, texts(filled(room, "", "<si/>", ""))), "stored items")
	mostStyles := "<cellXfs>" + strings.Repeat(`<xf xfId="1"/>`, items) + "</cellXfs>"
	add("styles", sheet(orc).With(xlsx.Styles, styles(mostStyles)), "")
	add("views", sheet(orc).With(xlsx.SheetList, views), "")
	add("attributes", sheet(orc+"<row"+filled(1<<20-100, "", ` a=""`, "")+"/>"), "garbled")
	full := after(wide(5000, 1, `<c t="inlineStr"><is><t>`+strings.Repeat("ab, ", 280)+`</t></is></c><c r="SF1"><v>1</v></c>`)+
		strings.Repeat("<row>"+strings.Repeat("<c/>", 16_384)+"</row>", 45), `<mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="A3:B3"/></mergeCells>`)
	// Excelize copies a part that has this address of the strict format in it.
	const strict = "<!-- http://purl.oclc.org/ooxml/spreadsheetml/main -->"
	picture := noise(maxInput - 200_000)
	add("every limit", full.With(xlsx.SheetList, views+strict).With("xl/media/image1.png", picture), "")
	longStyles := filled(room, mostStyles, "<!--"+strings.Repeat(" ", 1000)+"-->", strict)
	add("longest styles", sheet(orc).With(xlsx.Styles, styles(longStyles)).With("xl/media/image1.png", picture), "")
	unpackable := filled(room, mostStyles+numbered(9, "<!-- %d "+base64.StdEncoding.EncodeToString([]byte(noise(750_000)))+"-->"), "<!---->", strict)
	add("longest views", sheet(orc).With(xlsx.SheetList, filled(room, views, "<!---->", strict)).With("xl/media/image1.png", picture), "")
	add("densest styles", sheet(orc).With(xlsx.Styles, styles(unpackable)), "")
	return files
}

// noise cannot be packed, and so fills a file as a picture does.
func noise(size int) string {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // It cannot fail.
	return string(data)
}

// Package workbooktest writes .xlsx files from their XML, so that a test can have any that a program might save.
package workbooktest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The names of the parts that a test may add or replace.
const (
	SheetList   = "xl/workbook.xml"
	FirstSheet  = "xl/worksheets/sheet1.xml"
	FirstLinks  = "xl/worksheets/_rels/sheet1.xml.rels"
	SharedTexts = "xl/sharedStrings.xml"
	Styles      = "xl/styles.xml"
)

const (
	office     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	namespaces = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` + office + `"`
)

// Parts has the content of an archive's files, by name.
type Parts map[string]string

// Sheet is a tab. Rows is the XML of its rows, and After that of what follows them, such as merged areas.
type Sheet struct {
	Name, Rows, After string
	Hidden            bool
}

// New returns the parts of a workbook.
func New(sheets ...Sheet) Parts {
	parts := Parts{"_rels/.rels": relationships("officeDocument", SheetList)}
	var tabs string
	var targets []string
	for i, sheet := range sheets {
		state := "visible"
		if sheet.Hidden {
			state = "hidden"
		}
		tabs += fmt.Sprintf(`<sheet name="%s" state="%s" r:id="rId%d"/>`, html.EscapeString(sheet.Name), state, i+1)
		targets = append(targets, fmt.Sprintf("worksheets/sheet%d.xml", i+1))
		parts["xl/"+targets[i]] = Root("worksheet", "<sheetData>"+sheet.Rows+"</sheetData>"+sheet.After)
	}
	parts[SheetList] = Root("workbook", "<sheets>"+tabs+"</sheets>")
	parts["xl/_rels/workbook.xml.rels"] = relationships("worksheet", targets...)
	return parts
}

// Root returns a part's XML.
func Root(element, content string) string {
	return fmt.Sprintf("<%s %s>%s</%[1]s>", element, namespaces, content)
}

// Links returns the content of FirstLinks. The URLs get the ids rId1, rId2 and so on.
func Links(urls ...string) string { return relationships("hyperlink", urls...) }

func relationships(kind string, targets ...string) string {
	var list strings.Builder
	for i, target := range targets {
		fmt.Fprintf(&list, `<Relationship Id="rId%d" Type="%s/%s" Target="%s"/>`, i+1, office, kind, target)
	}
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		list.String() + "</Relationships>"
}

// Rows returns the XML of lines whose cells are parted by "|". A cell that begins with "<" is XML already.
func Rows(lines ...string) string {
	var rows strings.Builder
	for _, line := range lines {
		rows.WriteString("<row>")
		for cell := range strings.SplitSeq(line, "|") {
			rows.WriteString(cellXML(cell))
		}
		rows.WriteString("</row>")
	}
	return rows.String()
}

func cellXML(cell string) string {
	_, notNumber := strconv.ParseFloat(cell, 64)
	switch {
	case cell == "":
		return "<c/>"
	case strings.HasPrefix(cell, "<"):
		return cell
	case notNumber == nil:
		return "<c><v>" + cell + "</v></c>"
	}
	return `<c t="inlineStr"><is><t>` + html.EscapeString(cell) + "</t></is></c>"
}

// With returns the parts with one added or replaced.
func (p Parts) With(name, content string) Parts {
	changed := maps.Clone(p)
	changed[name] = content
	return changed
}

// Zip returns the file.
func (p Parts) Zip() []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(p)) {
		part, _ := archive.Create(name) // Writing to a buffer cannot fail.
		fmt.Fprint(part, p[name])
	}
	_ = archive.Close()
	return file.Bytes()
}

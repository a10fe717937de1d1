// Package workbook gives the cells of an .xlsx file as text, within limits on memory and time.
// It says what is wrong with a file that is damaged or of another format. It knows nothing of NPCs.
package workbook

import (
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Open returns a workbook's sheets in the order of their tabs. It writes no file, so there is nothing to close.
func Open(data []byte) ([]Worksheet, error) {
	parts, err := neededParts(data)
	if err != nil {
		return nil, err
	}
	found := &workbookScan{sheets: map[string]*worksheetScan{}}
	checked, err := repack(parts, found.addPart)
	if err != nil {
		return nil, err
	}
	if err := found.checkSheetList(); err != nil {
		return nil, err
	}
	file, err := openChecked(checked)
	if err != nil {
		return nil, err
	}
	return sheetsOf(file, found)
}

func openChecked(archive io.Reader) (file *excelize.File, err error) {
	defer refuseOnPanic(&err)
	// Excelize unpacks a part to a temporary file only if it is over the second limit.
	file, err = excelize.OpenReader(archive, excelize.Options{
		UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes,
	})
	if err != nil {
		return nil, errUnreadable
	}
	return file, nil
}

// refuseOnPanic is deferred around excelize, which uses numbers from the file as indexes.
func refuseOnPanic(err *error) {
	if recover() != nil {
		*err = errUnreadable
	}
}

func sheetsOf(file *excelize.File, found *workbookScan) ([]Worksheet, error) {
	targets, err := targetsOf(file, found.workbookPart)
	if err != nil {
		return nil, err
	}
	// A program that writes formulas but cannot work them out stores 0 for each, and sets this.
	calculation := file.WorkBook.CalcPr
	zeroIsNoResult := calculation != nil && calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad
	formats := takeNumberFormats(file)
	var sheets []Worksheet
	for _, tab := range file.WorkBook.Sheets.Sheet {
		if slices.ContainsFunc(sheets, func(earlier Worksheet) bool { return strings.EqualFold(earlier.Name, tab.Name) }) {
			return nil, damagedAt("workbook.damage.twice", tab.Name)
		}
		part := partAt(found.workbookPart, targets[tab.ID])
		scan := found.sheets[part]
		if scan == nil {
			return nil, damagedAt("workbook.damage.sheet_missing", tab.Name)
		}
		delete(found.sheets, part) // No second tab may show this part, which would then be read twice.
		links, err := linksOf(file, part, scan)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, Worksheet{
			Name: tab.Name, Hidden: tab.State != "" && tab.State != "visible",
			Width: scan.width, Merged: scan.merged, Links: links,
			file: file, lastRow: scan.lastRow, withoutResult: scan.formulasWithoutResult(zeroIsNoResult),
			formats: formats, styledNumbers: scan.styledNumbers,
		})
	}
	if sheets == nil {
		return nil, errNoSheetList
	}
	return sheets, nil
}

// linksOf leaves out the links that lead to a place in the workbook.
func linksOf(file *excelize.File, part string, scan *worksheetScan) ([]Link, error) {
	urls, err := targetsOf(file, part)
	links := scan.formulaLinks
	for _, link := range scan.links {
		if url := urls[link.relationship]; url != "" {
			links = append(links, Link{Area: link.area, URL: url})
		}
	}
	return links, err
}

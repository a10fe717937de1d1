package workbook

import (
	"cmp"
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"duelbot/rules/lang"
)

// worksheetScan is what the scan finds in a sheet, besides the values of its cells.
type worksheetScan struct {
	// lastRow and width go by the cells that hold something.
	lastRow, width int
	merged         []Area
	links          []storedLink
	formulaLinks   []Link
	// withoutResult and withZero list the formulas that have no result, and those whose result is 0.
	withoutResult, withZero []place
	// styledNumbers is in the order of the sheet.
	styledNumbers []styledNumber
}

// formulasWithoutResult returns their columns by row.
func (o *worksheetScan) formulasWithoutResult(zeroIsNoResult bool) map[int][]int {
	places := o.withoutResult
	if zeroIsNoResult {
		places = append(places, o.withZero...)
	}
	columns := map[int][]int{}
	for _, at := range places {
		columns[at.row] = append(columns[at.row], at.column)
	}
	return columns
}

// styledNumber is a cell whose number may be a date. Its fields are small, since a sheet can have half a million.
type styledNumber struct {
	row           int32
	column, style uint16
}

// storedLink has the id under which another part holds its URL.
type storedLink struct {
	area         Area
	relationship string
}

// place is a cell's row, from 1, and its column, from 0.
type place struct{ row, column int }

// worksheetScanner follows the elements of a sheet.
type worksheetScanner struct {
	workbookScan *workbookScan
	scan         worksheetScan
	at           place
	// cell is nil between cells.
	cell *storedCell
}

// storedCell is a cell as the file has it.
type storedCell struct {
	style                               uint16
	kind                                cellKind
	value, formula                      []byte
	hasValue, hasFormula, hasInlineText bool
}

type cellKind string

const (
	storedNumber cellKind = "n"
	sharedText   cellKind = "s"
	formulaText  cellKind = "str"
)

func (o *worksheetScanner) begin(element xml.StartElement) error {
	if o.cell != nil {
		return o.cell.begin(element.Name.Local)
	}
	switch element.Name.Local {
	case "row":
		return o.beginRow(attribute(element, "r"))
	case "c":
		return o.beginCell(element)
	case "mergeCell":
		area, err := parseArea(attribute(element, "ref"))
		if err != nil {
			return err
		}
		o.scan.merged = append(o.scan.merged, area)
		return o.workbookScan.countItem()
	case "hyperlink":
		area, err := parseArea(attribute(element, "ref"))
		if err != nil {
			return err
		}
		o.scan.links = append(o.scan.links, storedLink{area, attribute(element, "id")})
		return o.workbookScan.countItem()
	}
	return nil
}

// attribute returns the last of that name, as excelize does.
func attribute(element xml.StartElement, name string) (value string) {
	for _, each := range element.Attr {
		if each.Name.Local == name {
			value = each.Value
		}
	}
	return value
}

// beginRow refuses rows that are out of order, which excelize would run together. A row may come without a number.
func (o *worksheetScanner) beginRow(number string) (err error) {
	row := o.at.row + 1
	if number != "" {
		row, err = strconv.Atoi(number)
	}
	if err != nil || row <= o.at.row || row > excelize.TotalRows {
		return errMalformed
	}
	o.at = place{row: row, column: -1}
	return nil
}

func (o *worksheetScanner) beginCell(element xml.StartElement) error {
	style, err := strconv.ParseUint(cmp.Or(attribute(element, "s"), "0"), 10, 16)
	if err != nil {
		return errMalformed
	}
	o.cell = &storedCell{kind: cmp.Or(cellKind(attribute(element, "t")), storedNumber), style: uint16(style)}
	return o.moveToCell(attribute(element, "r"))
}

// moveToCell takes a name such as "B7". A cell without one is next to the last.
func (o *worksheetScanner) moveToCell(name string) (err error) {
	column := o.at.column + 1
	if name != "" {
		column, _, err = excelize.CellNameToCoordinates(name)
		column--
	}
	if err != nil || o.at.row == 0 || column <= o.at.column || column >= excelize.MaxColumns {
		return errMalformed
	}
	o.at.column = column
	return nil
}

func (c *storedCell) begin(element string) error {
	switch element {
	case "c", "row":
		return errMalformed
	case "v":
		c.hasValue, c.value = true, nil
	case "f":
		c.hasFormula = true
	case "is":
		c.hasInlineText = true
	}
	return nil
}

func (o *worksheetScanner) addText(element string, text []byte) {
	switch {
	case o.cell == nil:
	case element == "v":
		o.cell.value = append(o.cell.value, text...)
	case element == "f":
		o.cell.formula = append(o.cell.formula, text...)
	}
}

func (o *worksheetScanner) endCell() error {
	cell := o.cell
	o.cell = nil
	if len(cell.value) == 0 && !cell.hasFormula && !cell.hasInlineText {
		return nil
	}
	o.scan.lastRow, o.scan.width = o.at.row, max(o.scan.width, o.at.column+1)
	if cell.kind == storedNumber && cell.style > 0 {
		styled := styledNumber{row: int32(o.at.row), column: uint16(o.at.column), style: cell.style}
		o.scan.styledNumbers = append(o.scan.styledNumbers, styled)
	}
	if cell.kind == sharedText && len(cell.value) > 0 {
		if err := o.useSharedText(string(cell.value)); err != nil {
			return err
		}
	}
	if cell.hasFormula {
		return o.noteFormula(cell)
	}
	return nil
}

func (o *worksheetScanner) useSharedText(number string) error {
	index, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || index < 0 || index >= len(o.workbookScan.sharedTextSizes) {
		return damaged(lang.Error("workbook.damage.text_missing"))
	}
	if o.workbookScan.textSize += o.workbookScan.sharedTextSizes[index]; o.workbookScan.textSize > MaxTextBytes {
		return ErrTooMuchText
	}
	return nil
}

// linkFormula matches HYPERLINK("https://…", "label") and IMAGE("https://…"). Its group is the URL.
var linkFormula = regexp.MustCompile(`(?i)^=?(?:_xlfn\.)?(?:HYPERLINK|IMAGE)\(\s*"([^"]+)"\s*[,;)]`)

func (o *worksheetScanner) noteFormula(cell *storedCell) error {
	if found := linkFormula.FindSubmatch(cell.formula); found != nil {
		area := Area{Top: o.at.row, Bottom: o.at.row, Left: o.at.column, Right: o.at.column}
		o.scan.formulaLinks = append(o.scan.formulaLinks, Link{Area: area, URL: string(found[1]), IsFormula: true})
		if err := o.workbookScan.countItem(); err != nil {
			return err
		}
	}
	// A formula's result may be the empty text.
	hasResult := len(cell.value) > 0 || cell.hasInlineText || cell.hasValue && cell.kind == formulaText
	switch {
	case !hasResult:
		o.scan.withoutResult = append(o.scan.withoutResult, o.at)
	case string(cell.value) == "0":
		o.scan.withZero = append(o.scan.withZero, o.at)
	default:
		return nil
	}
	return o.workbookScan.countItem()
}

package workbook

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"duelbot/rules/lang"
)

// workbookScan goes through a workbook's XML before excelize is given any. Excelize has no limit but the unpacked size,
// and takes a sheet that breaks off for one that ends there. It gives a sheet's merged areas and links only by
// building the whole grid, in which a single far cell costs 100 MB.
type workbookScan struct {
	// workbookPart is the name of the part that lists the sheets.
	workbookPart string
	tabs         int
	sheets       map[string]*worksheetScan
	// sharedTextSizes has the size of each shared text, and textSize adds them up for every cell that uses one.
	sharedTextSizes []int
	textSize        int
	items           int
}

// errMalformed stands for XML that no spreadsheet writes.
var errMalformed = errors.New("malformed XML")

// addPart checks one part of the archive against the limits, and scans it if it is a sheet.
func (s *workbookScan) addPart(name string, content []byte) error {
	part := partScan{workbookScan: s, name: name, decoder: xml.NewDecoder(bytes.NewReader(content))}
	err := checkTagSizes(content)
	if err == nil {
		err = part.read()
	}
	if _, isExplained := errors.AsType[lang.Explainer](err); err != nil && !isExplained {
		return damagedAt("workbook.damage.malformed", name)
	}
	return err
}

func checkTagSizes(content []byte) error {
	for tag := range bytes.SplitSeq(content, []byte("<")) {
		if len(tag) > maxTagBytes {
			return errMalformed
		}
	}
	return nil
}

func (s *workbookScan) checkSheetList() error {
	if s.tabs == 0 {
		return errNoSheetList
	}
	if s.tabs > maxSheets {
		return errTooManySheets
	}
	return nil
}

func (s *workbookScan) countItem() error {
	if s.items++; s.items > MaxItems {
		return errTooManyItems
	}
	return nil
}

// partScan is the scan's place within one part.
type partScan struct {
	*workbookScan
	name    string
	decoder *xml.Decoder
	// open has the names of the elements that have begun and not ended.
	open []string
	// sheet is nil unless the part is a sheet.
	sheet *worksheetScanner
	// text measures the cell or the shared text that began last.
	text struct{ bytes, characters, elements int }
}

func (p *partScan) read() error {
	hasRoot := false
	for {
		token, err := p.decoder.Token()
		if errors.Is(err, io.EOF) && hasRoot {
			return nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(p.open) == 0 && hasRoot {
				return errMalformed
			}
			hasRoot = true
			err = p.begin(token)
		case xml.CharData:
			p.addText(token)
		case xml.EndElement:
			err = p.end(token.Name.Local)
		}
		if err != nil {
			return err
		}
	}
}

func (p *partScan) begin(element xml.StartElement) error {
	name := element.Name.Local
	if p.open = append(p.open, name); len(p.open) > maxDepth || len(element.Attr) > maxAttributes {
		return errMalformed
	}
	if len(p.open) == 1 {
		return p.beginRoot(name)
	}
	if p.text.elements++; p.isText(name) {
		p.text.bytes, p.text.characters, p.text.elements = 0, 0, 0
	}
	if p.sheet != nil {
		return p.sheet.begin(element)
	}
	if name == "sheet" && p.name == p.workbookPart {
		p.tabs++
	}
	if name == "t" && p.text.elements == 1 {
		return nil // A plain shared text counts once, though it has two elements.
	}
	return p.countItem()
}

func (p *partScan) beginRoot(name string) error {
	switch name {
	case "worksheet", "chartsheet", "dialogsheet", "macrosheet":
		p.sheet = &worksheetScanner{workbookScan: p.workbookScan}
		p.sheets[p.name] = &p.sheet.scan
	case "workbook":
		if p.workbookPart != "" {
			return errMalformed
		}
		p.workbookPart = p.name
	}
	return nil
}

// isText reports whether the innermost open element, which has this name, is a cell or a shared text.
func (p *partScan) isText(name string) bool {
	if p.sheet != nil {
		return name == "c"
	}
	return name == "si" && len(p.open) == 2 && strings.EqualFold(p.name, sharedTextsPart)
}

func (p *partScan) addText(text []byte) {
	p.text.bytes += len(text)
	p.text.characters += utf8.RuneCount(text)
	if p.sheet != nil && len(p.open) > 0 {
		p.sheet.addText(p.open[len(p.open)-1], text)
	}
}

func (p *partScan) end(name string) error {
	isText := p.isText(name)
	p.open = p.open[:len(p.open)-1]
	switch {
	case !isText:
		return nil
	case max(p.text.characters, p.text.elements) > maxCellLength:
		return errCellTooLong
	case p.sheet != nil:
		return p.sheet.endCell()
	}
	// Excelize joins the pieces of a rich text anew for each cell, so even an empty piece has a cost.
	p.sharedTextSizes = append(p.sharedTextSizes, p.text.bytes+p.text.elements)
	return nil
}

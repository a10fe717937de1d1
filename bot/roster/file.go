package roster

import (
	"slices"
	"strings"

	"duelbot/bot/roster/workbook"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/sheet"
)

// File is what a spreadsheet's file holds. An import is stored in this form until it is confirmed.
// WorksheetNote, Ignored and Doubts are stored too, so they are in the reader's language already.
type File struct {
	NPCs    []sheet.Fighter `json:"npcs"`
	LeftOut []LeftOutRow    `json:"left_out,omitempty"`
	// DefaultHealth names the NPCs whose cell for health was empty.
	DefaultHealth []string `json:"default_health,omitempty"`
	// WorksheetNote says which of a workbook's several sheets was read, and which were not.
	WorksheetNote string `json:"sheets,omitempty"`
	// Ignored lists the columns that were not read.
	Ignored []string `json:"ignored,omitempty"`
	// Doubts says why a known column was not read, and where the sheet could be read another way.
	Doubts []string `json:"doubts,omitempty"`
	// Each of these is set if the file has such a column, and it was read.
	HasWounds    bool `json:"has_wounds"`
	HasSkills    bool `json:"has_skills"`
	HasPortraits bool `json:"has_portraits"`
}

// Upload is a spreadsheet's file. Worksheet may name the one of a workbook's that is to be read.
type Upload struct {
	Data      []byte
	Worksheet string
	// Language is the one in which its headings and words may be, besides English.
	Language lang.Code
}

// Read reads an .xlsx, CSV or TSV file whole, or else says which rows and columns are at fault.
// The file may be in English, or in its own Language. What is said of it is in English.
func Read(upload Upload) (File, error) {
	return ReadOver(lang.English(), upload, match.DefaultSheet(), NewArmoury(upload.Language, nil))
}

// ReadOver is Read with every row starting from a server's default sheet, and with its armoury at hand.
func ReadOver(l lang.Language, upload Upload, defaults match.Sheet, armoury Armoury) (File, error) {
	data := upload.Data
	if len(data) > MaxBytes {
		return File{}, lang.Error("roster.limit.size", lang.Number("Limit", MaxBytes>>20))
	}
	if workbook.IsOfficeFile(data) {
		return readWorkbook(l, upload, defaults, armoury)
	}
	if upload.Worksheet != "" {
		return File{}, lang.Error("workbook.sheet_of_text_file")
	}
	text, err := decodeText(data)
	if err != nil {
		return File{}, err
	}
	if jsonOpening.MatchString(text) {
		return File{}, errJSON
	}
	return readText(l, source{text: text, language: upload.Language}, defaults, armoury)
}

// source is the text of a CSV or TSV file, or that of a workbook's sheet.
type source struct {
	text       string
	language   lang.Code
	isWorkbook bool
	hiddenRows map[int]bool
}

func readText(l lang.Language, from source, defaults match.Sheet, armoury Armoury) (File, error) {
	header, warnings, err := findHeader(from.language, from.text)
	if err != nil {
		return File{}, err
	}
	layout, layoutWarnings, err := header.layout()
	if err != nil {
		return File{}, err
	}
	r := fileReader{
		sheet:     table{from.text, header.separator},
		header:    header.row,
		headings:  header.english,
		language:  from.language,
		layout:    layout,
		nameAt:    slices.Index(layout, NameColumn),
		defaults:  defaults,
		armoury:   armouryFor(header.row, armoury),
		filled:    make([]bool, len(layout)),
		hasNumber: make([]bool, len(layout)),
		rowOf:     map[string]int{},
	}
	if err := r.sheet.checkSize(header.number); err != nil {
		return File{}, err
	}
	if err := r.sheet.checkQuotes(header.number); err != nil {
		return File{}, err
	}
	if err := r.judgeRows(); err != nil {
		return File{}, err
	}
	withErrors, err := r.checkCellErrors(from)
	if err != nil {
		return File{}, err
	}
	unreadable := slices.Concat(withErrors, r.dropUnreadable())
	if err := r.readRows(); err != nil {
		return File{}, err
	}
	misreadings, err := r.misreadings()
	if err != nil {
		return File{}, err
	}
	var doubts []string
	for _, doubt := range slices.Concat(warnings, layoutWarnings, unreadable, misreadings, r.warnOfHiddenRows(from)) {
		doubts = append(doubts, l.Render(doubt, nil))
	}
	return File{
		NPCs:          r.npcs,
		Ignored:       r.ignored(l),
		LeftOut:       r.leftOut,
		DefaultHealth: r.defaultHealth,
		Doubts:        doubts,
		HasWounds:     slices.Contains(r.layout, woundsColumn),
		HasSkills:     slices.Contains(r.layout, SkillColumn),
		HasPortraits:  slices.Contains(r.layout, PortraitColumn),
	}, nil
}

// Warning says if a column could not be read, or the header or a row is in doubt. It is otherwise empty.
func (f File) Warning() string { return strings.Join(f.Doubts, " ") }

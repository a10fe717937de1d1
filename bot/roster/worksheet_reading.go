package roster

import (
	"errors"
	"slices"
	"strings"

	"duelbot/bot/roster/workbook"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

func (s worksheetText) read(l lang.Language, defaults match.Sheet, armoury Armoury) (File, error) {
	header, layout, err := s.header()
	if err != nil && s.hasNoResult {
		return File{}, errors.Join(err, lang.Error("workbook.formulas_without_results"))
	}
	if err != nil {
		return File{}, err
	}
	if s, err = s.withHeaderJoined(header, slices.Index(layout, NameColumn)); err != nil {
		return File{}, err
	}
	if header, layout, err = s.header(); err != nil {
		return File{}, err
	}
	if s, err = s.withAreasFilled(header, layout); err != nil {
		return File{}, err
	}
	from := source{text: s.text, language: s.language, isWorkbook: true, hiddenRows: s.hiddenRows}
	return readText(l, from, defaults, armoury)
}

func (s worksheetText) header() (row, []Column, error) {
	header, _, err := findHeader(s.language, s.text)
	if err != nil {
		return row{}, nil, err
	}
	layout, _, err := header.layout()
	return header.row, layout, err
}

// checkCellErrors refuses an error value, a date or a formula without a result in any column that is read.
// An optional column is taken out of the layout instead.
func (r *fileReader) checkCellErrors(from source) (warnings []lang.Phrase, err error) {
	if !from.isWorkbook {
		return nil, nil
	}
	var above oddRow
	for row := range r.bodyRows() {
		odd := r.odd[row.number]
		for at, column := range r.layout {
			if column == "" {
				continue
			}
			switch cellError := workbook.CellError(strings.TrimSpace(row.cell(at))); {
			case cellError == nil || odd.excuses(cellError, above):
			case column.optional():
				r.layout[at] = ""
				warnings = append(warnings, r.columnWarning(CellError{column, cellError}, row))
			default:
				r.report(row, CellError{column, cellError})
			}
		}
		if len(r.problems) >= problemsListed {
			return nil, errors.Join(r.problems[:problemsListed]...)
		}
		above = odd
	}
	return warnings, errors.Join(r.problems...)
}

// excuses reports whether a row is left out whatever its error. An NPC with "#REF!" for a name or for health
// looks like a title, or like the headings of another table, and must not be left out as that.
func (o oddRow) excuses(cellError error, above oddRow) bool {
	if o.reason == "" {
		return false
	}
	isWithinOtherTable := o.reason == OtherTable && above.reason == OtherTable
	hasDate := errors.Is(cellError, workbook.ErrDate)
	return isWithinOtherTable || o.reason == NoName || totalLabel.MatchString(o.text) || hasDate
}

// warnOfHiddenRows names the NPCs that a GM does not see in the worksheet, as when a filter is on.
func (r *fileReader) warnOfHiddenRows(from source) []lang.Phrase {
	hidden := slices.DeleteFunc(slices.Clone(r.npcRows), func(npc npcRow) bool { return !from.hiddenRows[npc.number] })
	if len(hidden) == 0 {
		return nil
	}
	return []lang.Phrase{lang.New("workbook.warning.hidden_rows", lang.Part("Rows", listRows(hidden)))}
}

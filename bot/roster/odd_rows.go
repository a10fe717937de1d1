package roster

import (
	"slices"

	"duelbot/rules/names"
)

// Reason says why a row is not taken for an NPC.
type Reason string

// The reasons. Each has an entry under roster.left_out in the catalogue.
const (
	TitleOrNote  Reason = "title_or_note"
	Totals       Reason = "totals"
	OtherTable   Reason = "other_table"
	NoName       Reason = "no_name"
	NumberInName Reason = "number_in_name"
)

// oddRow is the verdict on a row that is unlike the NPCs of its table.
type oddRow struct {
	reason Reason
	text   string
	// layout is set if the row stands under a header of its own, by which it must be read.
	layout []Column
	// isHeader is set for a roster's header, which is no NPC even if the GM asks.
	isHeader bool
}

// rowJudge finds the rows that are unlike the others, and so are no NPCs. It asks, in order:
//
//  1. A row of headings, or a title such as "Loot", starts something else. The rows under it belong to that.
//  2. A row with stats is an NPC, unless it is labelled as a total.
//  3. A row without is odd if its words say so ("Act II", "Note: …"), or if it differs from the NPCs in two ways.
//     So a name alone is an NPC, and so is a name in capitals, but not a name alone in capitals.
type rowJudge struct {
	rows    []rowShape
	profile tableProfile
	style   nameStyle
	// setApart marks the rows that stand where a title or a footnote would.
	setApart []bool
}

func newRowJudge(rows []rowShape, profile tableProfile) rowJudge {
	return rowJudge{rows: rows, profile: profile, style: nameStyleOf(rows), setApart: rowsSetApart(rows, profile)}
}

// findOddRows returns the verdicts by the numbers of their rows.
func (j rowJudge) findOddRows() map[int]oddRow {
	odd := map[int]oddRow{}
	var open *otherPart
	for i, row := range j.rows {
		if row.repeatsHeader {
			open = nil
			continue
		}
		open = j.partAt(i, open)
		if open != nil {
			isHeader := row.isSecondHeader
			odd[row.number] = oddRow{reason: OtherTable, text: row.text, layout: open.layout, isHeader: isHeader}
		} else if reason := j.whyOdd(i); reason != "" {
			odd[row.number] = oddRow{reason: reason, text: row.text, isHeader: row.repeatsHeadings}
		}
	}
	return odd
}

// whyOdd is rules 2 and 3. It returns "" for an NPC.
func (j rowJudge) whyOdd(i int) Reason {
	row := j.rows[i]
	switch {
	case row.repeatsHeadings:
		return TitleOrNote
	case row.name == "":
		return j.whyNameless(i)
	case unescape(row.name) != row.name:
		return "" // The apostrophe says that this is a name.
	case row.hasStats && totalLabel.MatchString(row.name):
		return Totals
	case !row.hasStats && j.style.isLabel(row.name):
		return TitleOrNote
	case !row.hasHealth && statInName.MatchString(row.name):
		return NumberInName
	case j.style.isBulleted:
		return "" // It has a bullet, as the NPCs have.
	case !row.hasStats && j.differences(i) >= 2:
		return TitleOrNote
	}
	return ""
}

// whyNameless returns "" for a row amid the NPCs, whose missing name is a mistake to be mended.
func (j rowJudge) whyNameless(i int) Reason {
	switch {
	case totalLabel.MatchString(j.rows[i].text):
		return Totals
	case j.rows[i].hasStats && j.nextHasStats(i):
		return ""
	}
	return NoName
}

func (j rowJudge) nextHasStats(i int) bool {
	return i+1 < len(j.rows) && !j.rows[i+1].startsGroup && j.rows[i+1].hasStats
}

// differences counts the ways in which a row without stats is unlike the NPCs. No one of them is proof.
func (j rowJudge) differences(i int) (count int) {
	row := j.rows[i]
	isNameAlone := row.isBare() && j.profile.nameAloneIsUnusual()
	// A name alone is not held to be a title just because an empty row stands above it.
	standsApart := j.setApart[i] || row.startsGroup && !isNameAlone
	for _, differs := range []bool{
		isNameAlone,
		standsApart && !row.hasUsualValue,
		j.style.isUnusualCase(row),
		groupOrPlace.MatchString(row.name),
		readsLikeSentence(row.name),
	} {
		if differs {
			count++
		}
	}
	return count
}

// rowsSetApart marks the rows whose place shows them to be titles or footnotes. Empty rows divide the groups.
func rowsSetApart(rows []rowShape, profile tableProfile) []bool {
	apart := make([]bool, len(rows))
	var bareOpeners []int
	for start, end := 0, 0; start < len(rows); start = end {
		end = groupEnd(rows, start)
		hasStats := slices.ContainsFunc(rows[start:end], func(row rowShape) bool { return row.hasStats })
		if start > 0 && end-start > 1 && !hasStats && profile.hasNumbers() {
			for i := start; i < end; i++ {
				apart[i] = true
			}
		} else if rows[start].isBare() && start < len(rows)-1 && profile.nameAloneIsUnusual() {
			bareOpeners = append(bareOpeners, start)
		}
	}
	// One group may happen to begin with an NPC who has only a name. If several do, those are titles.
	for _, i := range bareOpeners {
		isAboveHeadings := rows[i+1].couldBeHeadings && rows[i+1].hasWordForNumber
		apart[i] = len(bareOpeners) > 1 || isAboveHeadings || i > 0 && names.HasArticle(rows[i].name)
	}
	return apart
}

func groupEnd(rows []rowShape, start int) int {
	end := start + 1
	for end < len(rows) && !rows[end].startsGroup {
		end++
	}
	return end
}

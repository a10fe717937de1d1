package roster

import (
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// findHeader follows these rules. In each example, " / " parts the rows of a file.
// A header is sure if it has "name", "HP" or "Init" in it.
//
//  1. The header is the first row that has a heading for names and is no title.
//     Act II / Foe,HP
//  2. A row directly above a sure header is a title, and so is a lone "NPC" above a wider header.
//     NPC / Name,HP
//  3. A plural is a title if another heading for names comes before any NPC of its own.
//     Monsters / Room,Monster
//  4. A header of one cell is refused if most rows under it have several, or a sure header there does.
//     Monsters / Wesen,TP
//  5. A header that is not sure gets a warning for one sign of being an NPC, and is refused for two.
//     Wesen,Art,HP / Orc,Monster,5
//  6. If those rules find no header, it is the widest row with a heading that has the word "name" in it.
//     Party Member Name,Dex
func findHeader(language lang.Code, text string) (header headerCandidate, warnings []lang.Phrase, err error) {
	rows := topRows(language, text)
	header, warnings, err = findKnownHeader(rows)
	if err == nil {
		return header, warnings, nil
	}
	if header, found := widestMentioningNames(rows); found {
		return withNamesMentioned(header)
	}
	return headerCandidate{}, nil, err
}

// findKnownHeader is rules 1 to 5.
func findKnownHeader(rows []headerCandidate) (header headerCandidate, warnings []lang.Phrase, err error) {
	for i, candidate := range rows {
		above, below := rows[:i], rows[i+1:]
		if !candidate.headsNames() || isAboveBetterHeader(candidate, below) || isPluralTitle(candidate, below) {
			continue
		}
		if candidate.separator == bar {
			return headerCandidate{}, nil, splitByBars(candidate)
		}
		if err := checkNotTooNarrow(candidate, below); err != nil {
			return headerCandidate{}, nil, err
		}
		signs := signsOfNPC(candidate, above)
		if signs > 1 {
			return headerCandidate{}, nil, couldBeNPC(candidate, above)
		}
		if signs == 1 || leavesDoubt(candidate, above, below) {
			warnings = append(warnings, lang.New("roster.warning.header", lang.Number("Row", candidate.number)))
		}
		return candidate, warnings, nil
	}
	return headerCandidate{}, nil, missingHeader(rows)
}

// isAboveBetterHeader is rule 2.
func isAboveBetterHeader(c headerCandidate, below []headerCandidate) bool {
	if len(below) == 0 {
		return false
	}
	next := below[0]
	if next.sure && !next.hasNumber {
		// Under "Name,Drains", the row "Wraith,Health" is an NPC.
		return next.headsNames() || !c.sure
	}
	isLoneNoun := c.filled == 1 && !c.sure
	return isLoneNoun && next.headsNames() && next.filled > 1
}

// isPluralTitle is rule 3.
func isPluralTitle(c headerCandidate, below []headerCandidate) bool {
	isAlone := c.words == 1
	if !c.names.plural || c.sure && !isAlone {
		return false
	}
	for _, later := range below {
		if later.isLonePlural() {
			continue // It is one more title, or this header over again.
		}
		// Under "Enemies,Type", the row "Orc,Monster" is an NPC.
		if later.headsNames() && (later.opensWithNames || later.words > c.words) {
			return true
		}
		if !isAlone && later.filled > 1 {
			return false
		}
	}
	return false
}

// checkNotTooNarrow is rule 4.
func checkNotTooNarrow(header headerCandidate, below []headerCandidate) error {
	if header.filled > 1 {
		return nil
	}
	wider := slices.DeleteFunc(slices.Clone(below), func(c headerCandidate) bool { return c.filled == 1 })
	if at := slices.IndexFunc(wider, headerCandidate.headsStats); at >= 0 {
		return tooNarrow(header, wider[at])
	}
	// "Name,," is saved by a spreadsheet whose other columns have no headings.
	hasRoom := len(header.cells) > 1 && !header.names.plural
	if !hasRoom && len(wider) > len(below)/2 {
		return tooNarrow(header, wider[0])
	}
	return nil
}

// signsOfNPC is rule 5. It counts what the row has in common with an NPC whose type is Monster.
func signsOfNPC(c headerCandidate, above []headerCandidate) (signs int) {
	if c.sure {
		return 0
	}
	if c.hasNumber {
		signs++
	}
	if !c.opensWithNames {
		signs++
	}
	if len(above) > 0 && c.continuesTable(above[len(above)-1]) {
		signs++
	}
	return signs
}

// leavesDoubt reports whether rules 2 and 3 may have taken NPCs for titles, or a title for the header.
func leavesDoubt(header headerCandidate, above, below []headerCandidate) bool {
	title := slices.IndexFunc(above, headerCandidate.headsNames)
	switch {
	case title >= 0 && title < len(above)-1:
		return true // Monsters / Orc / Name,HP
	case header.sure:
		return false
	case header.filled > 1:
		return header.names.plural // Foes,Act II / Wesen,TP
	default:
		return len(below) > 0 && below[0].headsNames() // NPC / Monster
	}
}

// widestMentioningNames is rule 6. It looks no further than a known heading that says "name".
func widestMentioningNames(rows []headerCandidate) (widest headerCandidate, found bool) {
	for _, c := range rows {
		if c.names.saysName {
			break
		}
		isCandidate := !c.hasNumber && !c.headsNames() && c.separator != bar && slices.ContainsFunc(c.cells, mentionsName)
		if isCandidate && c.filled > widest.filled {
			widest, found = c, true
		}
	}
	return widest, found
}

// withNamesMentioned has a header take the names from its one heading that mentions them.
func withNamesMentioned(header headerCandidate) (headerCandidate, []lang.Phrase, error) {
	headings := slices.DeleteFunc(slices.Clone(header.cells), func(cell string) bool { return !mentionsName(cell) })
	if len(headings) > 1 {
		return headerCandidate{}, nil, lang.Error("roster.header.two_for_names", lang.Number("Row", header.number),
			lang.Text("First", escapeQuoted(names.Tidy(headings[0]))),
			lang.Text("Second", escapeQuoted(names.Tidy(headings[1]))))
	}
	header.otherNameHeading = headings[0]
	return header, nil, nil
}

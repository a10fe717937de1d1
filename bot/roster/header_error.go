package roster

import (
	"slices"

	"duelbot/rules/lang"
)

// missingHeader says what a file has in place of a header.
func missingHeader(rows []headerCandidate) error {
	widest := headerCandidate{}
	for _, r := range rows {
		if r.filled > widest.filled {
			widest = r
		}
	}
	if widest.separator == bar {
		return splitByBars(widest)
	}
	if at := slices.IndexFunc(rows, headerCandidate.headsStats); at >= 0 {
		return unknownNames(rows[at])
	}
	return lang.Error("roster.header.missing")
}

func couldBeNPC(c headerCandidate, above []headerCandidate) error {
	if at := slices.IndexFunc(above, headerCandidate.headsStats); at >= 0 {
		return unknownNames(above[at])
	}
	return lang.Error("roster.header.could_be_npc", lang.Number("Row", c.number))
}

func tooNarrow(header, wider headerCandidate) error {
	if wider.separator == bar {
		return splitByBars(wider)
	}
	return lang.Error("roster.header.too_narrow", lang.Number("Wider", wider.number), lang.Number("Row", header.number))
}

func unknownNames(c headerCandidate) error {
	return lang.Error("roster.header.unknown_names", lang.Number("Row", c.number))
}

func splitByBars(c headerCandidate) error {
	return lang.Error("roster.header.bars", lang.Number("Row", c.number))
}

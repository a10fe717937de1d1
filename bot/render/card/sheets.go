package card

import (
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/sheet"
)

// sheetLines gives some fighters' sheets in small print. Those with the same one share a line.
// The function returns "" for a fighter who is to be left out.
func (s *scene) sheetLines(seats rules.Seats, sheetOf func(rules.Seat) string) []string {
	var lines []string
	all := markdown.ShortNames(s.Names(), markdown.GroupNameLength)
	for _, alike := range groupBy(seats, sheetOf) {
		if sheet := sheetOf(alike.First()); sheet != "" {
			lines = append(lines, markdown.Subtext(namesTogether(all, alike)+s.Colon()+" "+sheet))
		}
	}
	return lines
}

// restOfSheet is what the standings leave out of a fighter's sheet: before there is a match, all of it.
// It is "" for a fighter who is veiled.
func (s *scene) restOfSheet(seat rules.Seat) string {
	switch numbers := s.Fighters[seat].Sheet; {
	case numbers == nil:
		return ""
	case s.Match == nil:
		return s.display.WholeSheet(*numbers, sheet.InHealth)
	default:
		return s.display.OtherStats(*numbers)
	}
}

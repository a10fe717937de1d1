package card

import (
	"cmp"
	"fmt"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// fighters lists the fighters, a line each. In a lobby that is for its GM alone.
func (p panel) fighters() []string {
	if p.Phase == duel.Lapsed || p.Match == nil && !p.Powers {
		return nil
	}
	var lines []string
	for seat := range rules.Seat(len(p.Fighters)) {
		line := sideMark(p.Scene, seat) + p.BoldNames[seat]
		if !isDown(p.Scene, seat) {
			line += " " + strings.Join(p.details(seat), " · ")
		}
		lines = append(lines, strings.TrimSpace(line)+condition(p.Scene, seat))
	}
	return lines
}

// details returns a fighter's numbers and, for whoever runs an NPC, its sheet.
func (p panel) details(seat rules.Seat) []string {
	f := p.Fighters[seat]
	details := []string{numbersInBrief(p.Scene, seat)}
	runsIt := f.NPC && f.Sheet != nil && (p.Powers || p.Mine.Has(seat))
	if !runsIt && p.Match == nil && f.Sheet != nil {
		return []string{woundsOf(*f.Sheet)}
	}
	if !runsIt {
		return details
	}
	if p.Match == nil && f.Member != "" {
		player := markdown.ShortName(cmp.Or(f.PlayedBy, "a member"), markdown.GroupNameLength)
		return []string{p.Display.WholeSheet(*f.Sheet), "played by " + player}
	}
	if p.Match == nil {
		return []string{p.Display.WholeSheet(*f.Sheet), string(f.Style)}
	}
	// Between two moves, only the NPC whose turn it is shows its stats, so that the panel stays short.
	if stats := p.Display.OtherStats(*f.Sheet); stats != "" && (seat == p.Seat || !p.betweenMoves()) {
		details = append(details, stats, string(f.Style))
	}
	return details
}

// ownFighters names those whom a member plays in a lobby, with any wounds.
func (p panel) ownFighters() string {
	var all []string
	for seat := range p.Mine.All() {
		fighter := sideMark(p.Scene, seat) + p.BoldNames[seat] + " " + woundsOf(*p.Fighters[seat].Sheet)
		all = append(all, strings.TrimSpace(fighter))
	}
	return grammar.List(all)
}

// woundsOf shows the health with which a wounded fighter will start, and nothing for one who is unhurt.
func woundsOf(sheet match.Sheet) string {
	if sheet.Wounds == 0 {
		return ""
	}
	return fmt.Sprintf("❤️ %d/%d", sheet.Health-sheet.Wounds, sheet.Health)
}

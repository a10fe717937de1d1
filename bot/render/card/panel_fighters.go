package card

import (
	"cmp"
	"fmt"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// fighters has the numbers of the member's own fighters and of their foe. A GM's panel has everyone's,
// with the sheets of the NPCs. In a lobby that is for the GM alone.
func (p panel) fighters() []string {
	if p.Phase == duel.Lapsed || p.Match == nil && !p.Powers {
		return nil
	}
	shown := p.everyone()
	if p.isGroup() && !p.Powers && !p.hasNoCardInView() && p.Mine != 0 {
		shown = p.Mine
		if foe := p.shared.Foe(); foe != rules.NoSeat && p.underWay() {
			shown = shown.With(foe)
		}
	}
	return append(markdown.Quote(p.standings(shown, false)), p.sheetLines(shown, p.sheetOnPanel)...)
}

// sheetOnPanel gives whoever runs an NPC its sheet, and a lobby's GM the wounds of the rest. It may be "".
func (p panel) sheetOnPanel(seat rules.Seat) string {
	f := p.Fighters[seat]
	switch runsIt := f.NPC && (p.Powers || p.Mine.Has(seat)); {
	case f.Sheet == nil || !runsIt && p.Match != nil:
		return ""
	case !runsIt:
		return woundsOf(*f.Sheet)
	case p.Match == nil && f.Member != "":
		return p.restOfSheet(seat) + " · " + p.playedBy(f)
	case p.Match != nil && (p.restOfSheet(seat) == "" || !p.statusOf(seat).InFight()):
		return ""
	case p.Match != nil && p.betweenMoves() && seat != p.Seat:
		return "" // Between two moves, only the NPC whose turn it is shows its sheet, so that the panel stays short.
	}
	return p.restOfSheet(seat) + " · " + p.Render(cmp.Or(f.Style, npc.Veteran).Name(), nil)
}

func (p panel) playedBy(f duel.Fighter) string {
	if f.PlayedBy == "" {
		return p.Say("panel.played_by_a_member")
	}
	return p.Say("panel.played_by", lang.Text("Member", markdown.ShortName(f.PlayedBy, markdown.GroupNameLength)))
}

// ownFighters names those whom a member plays in a lobby, with any wounds.
func (p panel) ownFighters() string {
	var all []string
	for seat := range p.Mine.All() {
		all = append(all, grammar.Sentences(p.sideMark(seat)+p.shared.BoldNames[seat], woundsOf(*p.Fighters[seat].Sheet)))
	}
	return p.List(all)
}

// woundsOf shows the health with which a wounded fighter will start, and nothing for one who is unhurt.
func woundsOf(sheet match.Sheet) string {
	if sheet.Wounds == 0 {
		return ""
	}
	return fmt.Sprintf("❤️ %d/%d", sheet.Health-sheet.Wounds, sheet.Health)
}

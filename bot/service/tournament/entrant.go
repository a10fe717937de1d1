package tournament

import (
	"cmp"
	"encoding/json"
	"slices"

	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// Entrant is a member's character or an NPC, with the sheet that they entered with.
type Entrant struct {
	// Author is the player, or whoever wrote the NPC. It is empty for a ready-made foe, and for whoever is forgotten.
	Author server.MemberID `json:"-"`
	// SharedBy is the co-GM whose shared NPC this is, if any.
	SharedBy server.MemberID `json:"-"`
	NPC      bool            `json:"-"`
	// Name is unlike that of any other entrant.
	Name string `json:"name"`
	// Player and Avatar are the member's own name and picture.
	Player string `json:"player,omitempty"`
	Avatar string `json:"avatar,omitempty"`
	// Sheet is nil for whoever has the server's default one.
	Sheet *sheet.Fighter `json:"sheet,omitempty"`
}

func decodeEntrant(row store.Entrant) (Entrant, error) {
	e := Entrant{Author: row.Author, SharedBy: row.SharedBy, NPC: row.NPC}
	err := json.Unmarshal([]byte(row.Body), &e)
	return e, err
}

// Member returns who plays the entrant, or "" for the bot.
func (e Entrant) Member() server.MemberID {
	if e.NPC {
		return ""
	}
	return e.Author
}

// Portrait returns a link to the entrant's picture, or "".
func (e Entrant) Portrait() string {
	if e.Sheet == nil {
		return e.Avatar
	}
	return cmp.Or(e.Sheet.Portrait, e.Avatar)
}

func (e Entrant) fighter() duel.TournamentFighter {
	author := server.Person{ID: e.Author, Name: e.Player, Avatar: e.Avatar}
	c := duel.TournamentFighter{Name: e.Name, NPC: e.NPC, Author: author}
	if e.Sheet != nil {
		c.Sheet = &sheet.Saved{Fighter: *e.Sheet, Owner: e.SharedBy}
	}
	return c
}

// unwounded returns a copy of a sheet at full health, or nil for none.
func unwounded(stored *sheet.Saved) *sheet.Fighter {
	if stored == nil {
		return nil
	}
	sheet := stored.Fighter
	sheet.Wounds = 0
	return &sheet
}

func noRoomIn(format bracket.Format) error {
	if format == bracket.League {
		return refusal.LeagueFull.With(lang.Number("Limit", format.MostEntrants()))
	}
	return refusal.KnockoutFull.With(lang.Number("Limit", format.MostEntrants()))
}

// enter adds an entrant. One of several, or one whose name is taken, gets a number.
func (t *Tournament) enter(e Entrant, oneOfSeveral bool) error {
	if len(t.entrants) == t.terms.Format.MostEntrants() {
		return noRoomIn(t.terms.Format)
	}
	taken := t.takenNames()
	switch {
	case oneOfSeveral:
		e.Name = taken.numbered(e.Name, 1)
	case taken.has(e.Name):
		e.Name = taken.numbered(e.Name, 2)
	}
	t.entrants = append(t.entrants, e)
	t.touch()
	return nil
}

// seedOf returns a member's place among the entrants, or bracket.Nobody.
func (t *Tournament) seedOf(member server.MemberID) bracket.Seed {
	at := slices.IndexFunc(t.entrants, func(e Entrant) bool { return member != "" && e.Member() == member })
	if at < 0 {
		return bracket.Nobody
	}
	return bracket.Seed(at)
}

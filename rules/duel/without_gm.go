package duel

import (
	"slices"

	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Players need no GM to fight ready-made foes, whose sheets are no secret of anyone's.

func (d *Duel) isReadyMade(s Seat) bool { return d.hasReadyMadeName(s) && s.savedSheet() == 0 }

// hasReadyMadeName also holds for a saved NPC that is called the same.
func (d *Duel) hasReadyMadeName(s Seat) bool {
	isNamesake := func(foe sheet.Fighter) bool { return s.SheetKey == sheet.HashOf(foe.Name) }
	return s.NPC && slices.ContainsFunc(sheet.ReadyMade(d.data.Terms.Language), isNamesake)
}

// openerMayJoin reports whether a lobby has only ready-made NPCs, all brought in by its opener and played by the bot.
func (d *Duel) openerMayJoin() bool {
	isOpeners := func(s *Seat) bool { return d.isReadyMade(*s) && s.Author == d.data.Starter && s.Member == "" }
	return d.npcs() == d.seatsWhere(isOpeners)
}

// keepReadyMade has a lobby without a GM be one again: the actor is in it as a player, and its foes stay ready-made
// even if the actor has saved NPCs of the same names.
func (f *RematchFighters) keepReadyMade(actor server.Actor) {
	f.Players = []Player{{Person: actor.Person}}
	for i, foe := range f.Foes {
		f.Foes[i].Known = foe.ReadyMade(actor.Language)
	}
}

// TellsChance reports whether the player who has opened the duel is to be told their chance.
// That is so in a practice fight, unless a difficulty tells it anyway.
func (d *Duel) TellsChance() bool { return d.isPractice() && d.data.Terms.Difficulty == "" }

// strongerFoe returns whom the winners of a fight without a GM are offered next.
// They must have beaten ready-made foes of one kind, as those come.
func (d *Duel) strongerFoe() (next sheet.Fighter, exists bool) {
	foes := d.foes()
	if d.data.Phase != Finished || d.data.GM != "" || d.inTournament() || d.data.Terms.Difficulty != "" || foes == 0 {
		return sheet.Fighter{}, false
	}
	kind := d.data.Seats[foes.First()].SheetKey
	isPlain := func(s *Seat) bool {
		return d.isReadyMade(*s) && s.SheetKey == kind && !s.Late && s.Overrides == Overrides{}
	}
	if d.npcs() != d.seatsWhere(isPlain) || d.data.Seats[d.players().First()].Result != Won {
		return sheet.Fighter{}, false
	}
	return sheet.StrongerFoe(d.data.Terms.Language, kind)
}

// UseStrongerFoes turns a rematch into a fight against as many of the next stronger foe.
func (d *Duel) UseStrongerFoes(actor server.Actor, fighters *RematchFighters) error {
	next, exists := d.strongerFoe()
	if !exists {
		return refusal.NoStrongerFoe
	}
	next.Name = sheet.TranslateReadyMade(next.Name, d.data.Terms.Language, actor.Language)
	foe := Foe{Name: next.Name, Count: d.foes().Len(), Known: &sheet.Saved{Fighter: next}}
	fighters.Foes, fighters.hasNextFoe = []NPCToSeat{{Foe: foe, side: secondSide}}, true
	return nil
}

package duel

import (
	"reflect"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// RematchFighters is who fights a rematch, and under which house rules. PlanRematch gives
// the names, and the caller fills in what is stored of them now.
type RematchFighters struct {
	House  server.HouseRules
	Theme  Theme
	Stakes Words
	// Players has the challenger first. A lobby's players join again,
	// apart from the one who asks for another fight without a GM.
	Players []Player
	Foes    []NPCToSeat
	// hasNextFoe is set if the foes are stronger ones than before.
	hasNextFoe bool
}

// NPCToSeat is a foe or an ally in a rematch or an encounter, and how it is to be seated.
type NPCToSeat struct {
	Foe
	side      rules.Side
	overrides Overrides
	// readyMadeIn is set for a ready-made foe. It is the language of its name.
	readyMadeIn lang.Code
}

// SheetID returns the saved sheet that the foe was made from, or 0.
func (t NPCToSeat) SheetID() sheet.ID { return t.overrides.Of }

// ReadyMade returns the ready-made foe that the NPC was, as a language calls it now. For any other it returns nil.
func (t NPCToSeat) ReadyMade(language lang.Code) *sheet.Saved {
	at := slices.IndexFunc(sheet.ReadyMade(t.readyMadeIn), func(foe sheet.Fighter) bool { return foe.Name == t.Name })
	if t.readyMadeIn == "" || at < 0 {
		return nil
	}
	return &sheet.Saved{Fighter: sheet.ReadyMade(language)[at]}
}

// PlanRematch returns the fighters that the duel began with, by name and in their first hands.
func (d *Duel) PlanRematch(actor server.Actor) (RematchFighters, error) {
	if err := d.Allow(actor, ToRematch); err != nil {
		return RematchFighters{}, err
	}
	var fighters RematchFighters
	for _, s := range d.data.Seats {
		if !d.returnsInRematch(s, actor) {
			continue
		}
		if s.Author == "" {
			return RematchFighters{}, refusal.FighterForgotten
		}
		if !s.NPC {
			fighters.Players = append(fighters.Players, Player{Person: personIn(s, actor)})
			continue
		}
		fighters.Foes = d.appendNPC(fighters.Foes, s)
	}
	if d.data.Terms.Kind == Skirmish && d.data.GM == "" && fighters.Foes != nil {
		fighters.keepReadyMade(actor)
	}
	if len(fighters.Players) == 2 && fighters.Players[1].ID == actor.ID {
		slices.Reverse(fighters.Players) // Whoever asks is now the challenger.
	}
	return fighters, nil
}

// returnsInRematch reports whether a seat's fighter is seated again in the rematch that the actor asks for.
func (d *Duel) returnsInRematch(s Seat, actor server.Actor) bool {
	switch {
	case s.Late:
		return false
	case d.data.Terms.Kind == FromEncounter:
		return s.NPC || s.Accepted
	case d.data.Terms.Kind != Skirmish:
		return true
	}
	// A lobby's players join again, and an NPC that someone else added is not the actor's to see.
	// Without a GM, any player may ask for the opener's ready-made foes.
	isOpeners := s.Author != "" && s.Author == d.data.Starter
	return s.NPC && (s.Author == actor.ID || d.data.GM == "" && d.isReadyMade(s) && isOpeners)
}

// personIn returns who first played a seat. Of anyone but the actor, only a name that they fought under is known.
func personIn(s Seat, actor server.Actor) server.Person {
	switch {
	case s.Author == actor.ID:
		return actor.Person
	case s.fightsAsThemselves():
		return server.Person{ID: s.Author, Name: s.Name}
	}
	return server.Person{ID: s.Author}
}

// appendNPC adds a seat's NPC to some foes. It counts into the last of them, if it is more of the same.
func (d *Duel) appendNPC(foes []NPCToSeat, s Seat) []NPCToSeat {
	name := WithoutNumber(s.Name, s.SheetKey)
	if len(foes) > 0 {
		last := &foes[len(foes)-1]
		if last.Name == name && last.side == s.Side && reflect.DeepEqual(last.overrides, s.Overrides) {
			last.Count++
			return foes
		}
	}
	npc := NPCToSeat{Foe: Foe{Name: name, Count: 1}, side: s.Side, overrides: s.Overrides}
	if d.isReadyMade(s) {
		npc.readyMadeIn = d.data.Terms.Language.OrEnglish()
	}
	return append(foes, npc)
}

// Rematch returns a new duel with what this finished one was asked for, and the rest as it is now.
// A challenge that NeedsTuning must be begun with BeginTuned before it is stored.
func (d *Duel) Rematch(call Call, fighters RematchFighters) (*Duel, error) {
	if err := d.Allow(call.Actor, ToRematch); err != nil {
		return nil, err
	}
	if err := call.Actor.AllowOpening(); err != nil {
		return nil, err
	}
	next := create(call, d.data.Rules, d.rematchTerms(fighters.House), fighters.House, fighters.Stakes)
	next.setTheme(fighters.Theme)
	if fighters.hasNextFoe {
		next.data.Terms.RematchOf, next.data.Terms.HasNextFoe = 0, true
	}
	next.data.GM = d.data.GM
	if next.data.Terms.Kind == Skirmish && fighters.Players == nil {
		next.data.GM = call.Actor.ID
	}
	return next, next.seatAndBegin(call, fighters.Players, fighters.Foes)
}

// seatAndBegin fills a new duel's seats, and begins its match if that waits for nothing else.
func (d *Duel) seatAndBegin(call Call, players []Player, foes []NPCToSeat) error {
	if err := d.seatPlayers(call, players); err != nil {
		return err
	}
	for _, foe := range foes {
		if err := d.seatNPC(call, foe); err != nil {
			return err
		}
	}
	return d.beginIfReady(call)
}

func (d *Duel) rematchTerms(house server.HouseRules) Terms {
	t := d.data.Terms
	t.Fitting, t.RematchOf, t.WoundsInHealth = nil, d.data.ID, false
	t.Scale, t.LeftOut, t.HasOpening, t.HasNextFoe = sheet.Scale{}, nil, false, false
	if t.Kind == OpenChallenge {
		t.Kind, t.EqualSheets = Challenge, true
	}
	return t.under(house)
}

func (d *Duel) seatNPC(call Call, foe NPCToSeat) error {
	choices := NPCChoices{Style: foe.overrides.Style, Handicap: foe.overrides.Handicap}
	if foe.side == firstSide {
		choices.Control = ByBot // A GM who plays the foes cannot play the party's allies too.
	}
	return d.seatFoes(call, []Foe{foe.Foe}, choices, foe.side)
}

// HasNextFoe reports whether the duel was opened against the next stronger foe, in place of a rematch.
func (d *Duel) HasNextFoe() bool { return d.data.Terms.HasNextFoe }

// RematchID returns the number of the duel's latest rematch, or 0.
func (d *Duel) RematchID() ID { return d.data.Rematch }

// SetRematch notes the number of the duel's rematch, so that a second press leads to the same one.
func (d *Duel) SetRematch(id ID) { d.data.Rematch = id }

// AgreeToRematch takes a press on Rematch, when this duel is already that rematch, as an Accept.
func (d *Duel) AgreeToRematch(call Call) error {
	if !d.playing() || d.seatsOf(call.Actor.ID) == 0 {
		return nil
	}
	return d.accept(call)
}

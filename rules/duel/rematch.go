package duel

import (
	"reflect"
	"slices"

	"duelbot/rules"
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
	// Players has the challenger first. It is empty for a lobby, whose players join again.
	Players []Player
	Foes    []RematchFoe
}

// RematchFoe is a foe, and how it was seated before.
type RematchFoe struct {
	Foe
	side      rules.Side
	overrides Overrides
}

// SheetID returns the saved sheet that the foe was made from, or 0.
func (t RematchFoe) SheetID() sheet.ID { return t.overrides.Of }

// PlanRematch returns the fighters that the duel began with, by name and in their first hands.
func (d *Duel) PlanRematch(actor server.Actor) (RematchFighters, error) {
	if err := d.Allow(actor, ToRematch); err != nil {
		return RematchFighters{}, err
	}
	var fighters RematchFighters
	for _, s := range d.data.Seats {
		// A lobby's players join again, and an NPC that someone else added is not the actor's to see.
		notInNextLobby := d.data.Terms.Kind == Skirmish && (!s.NPC || s.Author != actor.ID)
		if s.Late || notInNextLobby {
			continue
		}
		if s.Author == "" {
			return RematchFighters{}, refusal.FighterForgotten
		}
		if !s.NPC {
			fighters.Players = append(fighters.Players, Player{Person: personIn(s, actor)})
			continue
		}
		foe := Foe{Name: WithoutNumber(s.Name, s.SheetKey), Count: 1}
		fighters.add(RematchFoe{Foe: foe, side: s.Side, overrides: s.Overrides})
	}
	if len(fighters.Players) == 2 && fighters.Players[1].ID == actor.ID {
		slices.Reverse(fighters.Players) // Whoever asks is now the challenger.
	}
	return fighters, nil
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

// add counts a foe into the last one, if it is more of the same.
func (c *RematchFighters) add(foe RematchFoe) {
	if len(c.Foes) > 0 {
		last := &c.Foes[len(c.Foes)-1]
		if last.Name == foe.Name && last.side == foe.side && reflect.DeepEqual(last.overrides, foe.overrides) {
			last.Count += foe.Count
			return
		}
	}
	c.Foes = append(c.Foes, foe)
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
	next.data.GM = d.data.GM
	if next.data.Terms.Kind == Skirmish {
		next.data.GM = call.Actor.ID
	}
	if err := next.seatPlayers(call, fighters.Players); err != nil {
		return nil, err
	}
	for _, foe := range fighters.Foes {
		if err := next.seatRematchFoe(call, foe); err != nil {
			return nil, err
		}
	}
	return next, next.beginIfReady(call)
}

func (d *Duel) rematchTerms(house server.HouseRules) Terms {
	t := d.data.Terms
	t.Fitting, t.RematchOf, t.WoundsInHealth = nil, d.data.ID, false
	t.Scale = sheet.Scale{}
	if t.Kind == OpenChallenge {
		t.Kind, t.EqualSheets = Challenge, true
	}
	return t.under(house)
}

func (d *Duel) seatRematchFoe(call Call, foe RematchFoe) error {
	choices := NPCChoices{Style: foe.overrides.Style, Handicap: foe.overrides.Handicap}
	if foe.side == firstSide {
		choices.Control = ByBot // A GM who plays the foes cannot play the party's allies too.
	}
	return d.seatFoes(call, []Foe{foe.Foe}, choices, foe.side)
}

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

package duel

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/store"
)

// Player is a member who is to be seated, with what is stored of them.
type Player struct {
	Person
	// Character is the one that they use in the channel, if any.
	Character *roster.NPC
	// HealthLeft is what the last fight left them with, if there was one.
	HealthLeft *int
}

// Foe is a number of NPCs of one name, who are to be seated.
type Foe struct {
	Name  string
	Count int
	// Known is nil if no roster has the name. The foe then gets the duel's default sheet.
	Known *roster.NPC
}

// SheetKeyOf returns what all fighters made from sheets of this name have in common.
func SheetKeyOf(name string) store.SheetKey {
	hash := fnv.New64a()
	hash.Write([]byte(roster.Key(name)))
	// The key must fit SQLite's signed integers, and 0 is a member without a character.
	return store.SheetKey(hash.Sum64()>>1 | 1)
}

// addSeat seats a fighter afresh, and records the part that this gives.
func (d *Duel) addSeat(call Call, s seat) error {
	if len(d.seats) == rules.MaxSeats {
		return refusal.FightFull.With(rules.MaxSeats)
	}
	s.Accepted = s.Member == "" || s.Member == call.Actor.ID
	s.Late = d.begun()
	s.Target, s.LastAim, s.AutoStep = rules.NoSeat, "", 0
	s.Result, s.HealthLeft = "", 0
	d.seats = append(d.seats, s)
	if s.Member == "" {
		d.addPart(s.Author, seatless)
	} else {
		d.addPart(s.Member, partIn(s))
	}
	return nil
}

// seatPlayer seats a member as their character or, without one or on equal sheets, as themselves.
func (d *Duel) seatPlayer(call Call, player Player, side rules.Side) error {
	s := seat{Seat: store.Seat{
		Side:   side,
		Member: player.ID,
		Author: player.ID,
		Name:   player.Name,
		Style:  string(npc.Veteran),
	}}
	sheet := d.terms.Sheet
	if player.Character != nil && d.terms.Kind != OpenChallenge {
		s.Name = player.Character.Name
		s.SheetKey = SheetKeyOf(s.Name)
		sheet = player.Character.Sheet
	}
	sheet = d.terms.Players.over(sheet)
	if d.terms.Carry && player.HealthLeft != nil {
		sheet.Health = min(max(*player.HealthLeft, 1), sheet.Health)
	}
	s.setSheet(d.startingSheet(side, sheet))
	return d.addSeat(call, s)
}

// startingSheet marks the sheet of a fighter who is there when their side is ambushed.
func (d *Duel) startingSheet(side rules.Side, sheet match.Sheet) match.Sheet {
	sheet.Surprised = !d.begun() && d.terms.Ambushed != nil && *d.terms.Ambushed == side
	return sheet
}

// seatFoes seats the actor's NPCs. Those of a GM, and all reinforcements, are veiled.
func (d *Duel) seatFoes(call Call, foes []Foe, choices NPCChoices, side rules.Side) error {
	for _, foe := range foes {
		chosen := d.npcFor(foe, choices)
		if err := chosen.Check(); err != nil {
			return refusal.Invalid.With(err)
		}
		s := seat{Seat: store.Seat{
			Side:     side,
			NPC:      true,
			Veiled:   d.row.GM != "" || d.begun(),
			Author:   call.Actor.ID,
			SheetKey: SheetKeyOf(chosen.Name),
			Style:    string(chosen.Style),
			FleesAt:  chosen.FleesAt,
		}}
		s.setSheet(d.startingSheet(side, chosen.Sheet))
		if d.gmPlays(choices) {
			s.Member = call.Actor.ID
		}
		for range foe.Count {
			s.Name = d.freeName(chosen.Name, foe.Count > 1)
			if err := d.addSeat(call, s); err != nil {
				return err
			}
		}
	}
	return nil
}

// npcFor returns a foe's sheet and style, with the command's choices laid over them.
func (d *Duel) npcFor(foe Foe, choices NPCChoices) roster.NPC {
	chosen := roster.Named(foe.Name)
	chosen.Sheet = d.terms.Sheet
	if foe.Known != nil {
		chosen = *foe.Known
	}
	chosen.Sheet = choices.over(chosen.Sheet)
	chosen.Style = cmp.Or(choices.Style, chosen.Style)
	return chosen
}

// gmPlays reports whether new NPCs go to whoever brings them in, rather than to the bot.
func (d *Duel) gmPlays(choices NPCChoices) bool {
	if choices.Control == "" {
		return d.terms.GMPlays
	}
	return choices.Control == ByMe
}

// freeName numbers an NPC that is, or will be, one of several.
func (d *Duel) freeName(name string, several bool) string {
	taken := func(name string) bool {
		return slices.ContainsFunc(d.seats, func(s seat) bool { return strings.EqualFold(s.Name, name) })
	}
	key := SheetKeyOf(name)
	namesakes := d.seatsWhere(func(s *seat) bool { return s.NPC && s.SheetKey == key }).Len()
	if !several && namesakes == 0 && !taken(name) {
		return name
	}
	for number := namesakes + 1; ; number++ {
		if numbered := fmt.Sprint(name, " ", number); !taken(numbered) {
			return numbered
		}
	}
}

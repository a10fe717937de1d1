package duel

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/store"
)

// SheetKeyOf returns what all fighters made from sheets of this name have in common.
func SheetKeyOf(name string) store.SheetKey {
	hash := fnv.New64a()
	hash.Write([]byte(roster.Key(name)))
	return store.SheetKey(hash.Sum64()>>1 | 1)
}

// addSeat seats a fighter afresh, and records the parts that this gives.
func (d *duel) addSeat(seat store.Seat) error {
	if len(d.Seats) == rules.MaxSeats {
		return Refuse("A fight has room for %d fighters, and that is the limit.", rules.MaxSeats)
	}
	seat.Accepted = seat.Member == "" || seat.Member == d.call.actor.ID
	seat.Target, seat.LastAim, seat.AutoStep, seat.Result, seat.HealthLeft = rules.NoSeat, "", 0, "", 0
	seat.Late = d.begun()
	d.Seats = append(d.Seats, seat)
	if seat.Member == "" {
		return d.addPart(seat.Author, store.Part{Side: rules.NoSide})
	}
	return d.addPart(seat.Member, store.Part{Side: seat.Side, Player: !seat.NPC})
}

// seatPlayer seats a member as the character that they use here, or else as themselves.
func (d *duel) seatPlayer(person Person, side rules.Side, t terms) error {
	seat := store.Seat{Side: side, Member: person.ID, Author: person.ID, Name: person.Name, Style: string(npc.Veteran)}
	member, sheet := store.Member{Guild: d.Guild, ID: person.ID}, t.Sheet
	if t.Kind != OpenChallenge {
		character, found, err := d.call.characterInUse(member)
		if err != nil {
			return err
		}
		if found {
			seat.Name, seat.SheetKey, sheet = character.Name, SheetKeyOf(character.Name), character.Sheet
		}
	}
	if sheet = t.Players.over(sheet); t.Carry {
		left, err := d.call.HealthLeft(member, seat.SheetKey)
		if err == nil {
			sheet.Health = min(max(left, 1), sheet.Health)
		} else if !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	seat.Sheet = t.sheetOn(side, sheet)
	return d.addSeat(seat)
}

func (t terms) sheetOn(side rules.Side, sheet match.Sheet) string {
	sheet.Surprised = t.Ambushed != nil && *t.Ambushed == side
	return encode(sheet)
}

// seatNPCs seats foes from the actor's roster. In a GM's duel they are veiled.
func (d *duel) seatNPCs(groups []roster.Group, choices NPCChoices, side rules.Side, t terms) error {
	for _, group := range groups {
		foe, err := d.call.foe(group.Name, t.Sheet)
		if err != nil {
			return err
		}
		foe.Sheet, foe.Style = choices.over(foe.Sheet), cmp.Or(choices.Style, foe.Style)
		if err := foe.Check(); err != nil {
			return Invalid(err)
		}
		seat := store.Seat{
			Side: side, NPC: true, Veiled: d.GM != "" || d.begun(), Author: d.call.actor.ID,
			Sheet: t.sheetOn(side, foe.Sheet), SheetKey: SheetKeyOf(foe.Name), Style: string(foe.Style), FleesAt: foe.FleesAt,
		}
		if t.GMPlays {
			seat.Member = d.call.actor.ID
		}
		for range group.Count {
			seat.Name = d.freeName(foe.Name, seat.SheetKey, group.Count > 1)
			if err := d.addSeat(seat); err != nil {
				return err
			}
		}
	}
	return nil
}

// freeName numbers an NPC that is, or will be, one of several.
func (d *duel) freeName(name string, key store.SheetKey, several bool) string {
	taken := func(name string) bool {
		return slices.ContainsFunc(d.Seats, func(s store.Seat) bool { return strings.EqualFold(s.Name, name) })
	}
	kin := d.seatsWhere(func(s store.Seat) bool { return s.NPC && s.SheetKey == key }).Len()
	if !several && kin == 0 && !taken(name) {
		return name
	}
	for number := kin + 1; ; number++ {
		if numbered := fmt.Sprint(name, " ", number); !taken(numbered) {
			return numbered
		}
	}
}

// party reads a list of foes, with the actor's roster to settle any doubt.
func (c *call) party(list string) ([]roster.Group, error) {
	var lookupErr error
	groups, err := roster.ParseParty(list, func(name string) bool {
		_, found, err := c.knownFoe(name)
		lookupErr = cmp.Or(lookupErr, err)
		return found
	})
	return groups, cmp.Or(lookupErr, Invalid(err))
}

// foe returns the NPC of that name. An unknown one gets the given sheet.
func (c *call) foe(name string, sheet match.Sheet) (roster.NPC, error) {
	name, err := roster.CleanName(name)
	if err != nil {
		return roster.NPC{}, Invalid(err)
	}
	foe, found, err := c.knownFoe(name)
	if !found {
		foe = roster.Named(name)
		foe.Sheet = sheet
	}
	return foe, err
}

// knownFoe looks in the actor's own roster, and then among the ready-made foes.
func (c *call) knownFoe(name string) (roster.NPC, bool, error) {
	foe, found, err := c.sheet(store.Shelf{Owner: c.actor.member(), Kind: store.NPCs}, name)
	if err != nil || found {
		return foe, found, err
	}
	for _, foe := range roster.ReadyMade() {
		if roster.Key(foe.Name) == roster.Key(name) {
			return foe, true, nil
		}
	}
	return foe, false, nil
}

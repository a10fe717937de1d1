package duel

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/store"
)

// manages reports whether the actor has Manage Server, or the role that counts as it.
func (c *call) manages() (bool, error) {
	if c.actor.ManagesServer {
		return true, nil
	}
	settings, err := c.settings()
	return settings.GMRole != "" && slices.Contains(c.actor.Roles, settings.GMRole), err
}

// hasPowers reports whether the actor may act as this duel's GM.
func (d *duel) hasPowers() (bool, error) {
	parts, err := d.call.Parts(d.ID, d.call.actor.member())
	if err != nil || slices.ContainsFunc(parts, func(part store.Part) bool { return part.Player }) {
		return false, err
	}
	if d.GM == d.call.actor.ID {
		return true, nil
	}
	return d.call.manages()
}

// governed returns the duel of that number, or for 0 the one that the actor must mean, if they have powers in it.
func (c *call) governed(id store.DuelID) (*duel, error) {
	var d *duel
	ids, err := c.governable(id)
	switch {
	case err != nil:
	case len(ids) == 0:
		err = Refuse("There is no duel here for you to run. Open one with `/duel start` or `/duel skirmish`, or give its `match` number.")
	default:
		d, err = c.theOne(ids)
	}
	if err != nil {
		return nil, err
	}
	powers, err := d.hasPowers()
	if err == nil && !powers {
		err = Refuse("That is for the GM of duel #%d, or a member with Manage Server who has not played in it. Ask one of them.", d.ID)
	}
	return d, err
}

// governable looks among the duels that the actor runs, then among those of the
// channel, and then at the last to end here.
func (c *call) governable(id store.DuelID) ([]store.DuelID, error) {
	if id != 0 {
		return []store.DuelID{id}, nil
	}
	ids, err := c.candidates(func(d *duel) bool { return d.GM == c.actor.ID })
	if err == nil && ids == nil {
		ids, err = c.Unfinished(c.actor.Guild, c.actor.Channel, "")
	}
	if err == nil && ids == nil {
		ids, err = c.Finished(store.Filter{Guild: c.actor.Guild, Channel: c.actor.Channel}, 0, 1)
	}
	return ids, err
}

// asGM runs work on a duel in which the actor has powers, and returns their panel.
func asGM(ctx context.Context, in transaction, actor Actor, id store.DuelID, work func(*duel) error) (Panel, error) {
	return fetch(ctx, in, actor, func(c *call) (Panel, error) {
		d, err := c.governed(id)
		if err == nil {
			err = work(d)
		}
		if err != nil {
			return Panel{}, err
		}
		return d.panelFor(d.focus(), true)
	})
}

// GMPanel returns a duel with its numbers, and with the actor's NPCs if they play any.
func (s *Service) GMPanel(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return asGM(ctx, s.read, actor, id, func(*duel) error { return nil })
}

// SeatRef is how a list of suggestions names a seat, since two fighters can have one name.
func SeatRef(seat rules.Seat) string { return "seat " + strconv.Itoa(int(seat)) }

// seatNamed finds a fighter by SeatRef, by name, by a mention of their player, or by a part of the name.
func (d *duel) seatNamed(text string) (rules.Seat, error) {
	if err := d.checkPlaying(); err != nil {
		return 0, err
	}
	key := roster.Key(text)
	for _, fits := range []func(rules.Seat, store.Seat) bool{
		func(seat rules.Seat, _ store.Seat) bool { return key == SeatRef(seat) },
		func(_ rules.Seat, s store.Seat) bool { return key == roster.Key(s.Name) },
		func(_ rules.Seat, s store.Seat) bool { return !s.NPC && key == "<@"+string(s.Author)+">" },
		func(_ rules.Seat, s store.Seat) bool { return key != "" && strings.Contains(roster.Key(s.Name), key) },
	} {
		var found rules.Seats
		for i, seat := range d.Seats {
			if fits(rules.Seat(i), seat) {
				found = found.With(rules.Seat(i))
			}
		}
		if found.Len() == 1 {
			return found.First(), nil
		}
		if found != 0 {
			return 0, Refuse("Several fighters fit “%s”. Pick one from the list that opens as you type.", text)
		}
	}
	return 0, Refuse("No fighter in duel #%d is called “%s”. Pick one from the list that opens as you type.", d.ID, text)
}

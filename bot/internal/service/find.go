package duel

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/store"
)

// pick returns the duel of that number or, for 0, the actor's one unfinished duel
// that fits: the one in this channel, or else the one in the server.
func (c *call) pick(id store.DuelID, fits func(*duel) bool) (*duel, error) {
	if id != 0 {
		return c.load(id)
	}
	ids, err := c.candidates(fits)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, Refuse("You are in no open duel here. Start one with `/duel start`, or see the server's with `/duel list`.")
	}
	return c.theOne(ids)
}

// candidates lists the actor's unfinished duels that fit: those in this channel, or else all in the server.
func (c *call) candidates(fits func(*duel) bool) (fitting []store.DuelID, err error) {
	for _, channel := range []store.ChannelID{c.actor.Channel, ""} {
		ids, err := c.Unfinished(c.actor.Guild, channel, c.actor.ID)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			row, err := c.row(id)
			if err != nil {
				return nil, err
			}
			if fits(&duel{Duel: row, call: c}) {
				fitting = append(fitting, id)
			}
		}
		if fitting != nil {
			break
		}
	}
	return fitting, nil
}

func (c *call) theOne(ids []store.DuelID) (*duel, error) {
	if len(ids) == 1 {
		return c.load(ids[0])
	}
	const listed = 10
	numbers := make([]string, min(len(ids), listed))
	for i := range numbers {
		numbers[i] = fmt.Sprint(ids[i])
	}
	return nil, Refuse("That could mean several duels: %s. Say which with the `match` option; `/duel list` shows them.", strings.Join(numbers, ", "))
}

func (d *duel) involvesActor() bool {
	return d.mine() != 0 || d.GM == d.call.actor.ID || d.Starter == d.call.actor.ID
}

// Status redraws a duel's card at the foot of its channel, and returns the actor's panel.
func (s *Service) Status(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return fetch(ctx, s.writeOnce, actor, func(c *call) (Panel, error) {
		d, err := c.pick(id, (*duel).involvesActor)
		if err != nil {
			return Panel{}, err
		}
		if !d.involvesActor() && d.Channel != actor.Channel {
			return Panel{}, Refuse("Duel #%d is not yours, and is in another channel. Ask for it there.", d.ID)
		}
		panel, err := d.panel(d.focus())
		if d.Trouble != "" && d.Channel != actor.Channel {
			// The card cannot be sent where it was, so the duel moves to where it is asked for.
			d.Channel, d.Message, panel.Channel, panel.Trouble = actor.Channel, "", actor.Channel, ""
		}
		d.Trouble = ""
		d.postCard()
		return panel, err
	})
}

// Listing is an unfinished duel in a list.
type Listing struct {
	Scene
	// Mine is set if the actor has a part in it, and WaitsForMe if it is their move.
	Mine, WaitsForMe bool
}

// List is some of a server's unfinished duels.
type List struct {
	Duels []Listing
	Total int
}

const listLength = 20

// List returns the duels that wait for the actor, then their others, then the rest of the server's.
func (s *Service) List(ctx context.Context, actor Actor) (List, error) {
	return fetch(ctx, s.read, actor, func(c *call) (List, error) {
		mine, err := c.Unfinished(actor.Guild, "", actor.ID)
		if err != nil {
			return List{}, err
		}
		all, err := c.Unfinished(actor.Guild, "", "")
		if err != nil {
			return List{}, err
		}
		list := List{Total: len(all)}
		others := slices.DeleteFunc(all, func(id store.DuelID) bool { return slices.Contains(mine, id) })
		for _, id := range append(mine, others[max(len(others)-listLength, 0):]...) {
			d, err := c.load(id)
			if err != nil {
				return list, err
			}
			scene, err := d.scene(rules.Audience{})
			if err != nil {
				return list, err
			}
			list.Duels = append(list.Duels, Listing{scene, d.involvesActor(), slices.Contains(d.called(), actor.ID)})
		}
		slices.SortStableFunc(list.Duels, func(a, b Listing) int { return b.rank() - a.rank() })
		list.Duels = list.Duels[:min(len(list.Duels), listLength)]
		return list, nil
	})
}

func (l Listing) rank() int {
	switch {
	case l.WaitsForMe:
		return 2
	case l.Mine:
		return 1
	}
	return 0
}

package duel

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/store"
)

// Forget takes the actor out of this server's data or, with everywhere, out of every server's.
func (s *Service) Forget(ctx context.Context, actor Actor, everywhere bool) error {
	return s.writeOnce(ctx, actor, func(c *call) (err error) {
		guilds := []store.GuildID{actor.Guild}
		if everywhere {
			if guilds, err = c.GuildsOf(actor.ID); err != nil {
				return err
			}
		}
		for _, guild := range guilds {
			c.actor.Guild = guild
			if err := c.forgetActor(); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *call) forgetActor() error {
	ids, err := c.DuelsOf(c.actor.member())
	if err != nil {
		return err
	}
	for _, id := range ids {
		d, err := c.load(id)
		if err == nil {
			err = d.withdrawActor()
		}
		if err == nil {
			err = d.eraseActor()
		}
		if err != nil {
			return err
		}
	}
	return c.DeleteMember(c.actor.member(), c.now)
}

// withdrawActor calls off what has not begun, yields the actor's fighters, and hands their NPCs to the bot.
func (d *duel) withdrawActor() error {
	switch {
	case d.Phase == store.Pending && d.Starter == d.call.actor.ID:
		return d.callOff()
	case d.Phase == store.Pending && d.mine() != 0:
		return d.backOut()
	case d.Phase != store.Live:
		return nil
	}
	for seat := range d.mine().All() {
		var err error
		switch {
		case d.ended() || !d.match.Lineup().InFight().Has(seat):
		case d.Seats[seat].NPC:
			err = d.handOver(seat, "")
		default:
			err = d.yield(seat)
		}
		if err != nil {
			return err
		}
	}
	d.editCard()
	return nil
}

// eraseActor takes the actor's id and words out of the duel's own rows.
func (d *duel) eraseActor() error {
	erase := func(member *store.MemberID) {
		if *member == d.call.actor.ID {
			*member = ""
		}
	}
	erase(&d.Starter)
	erase(&d.GM)
	erase(&d.LastActor)
	for i := range d.Seats {
		seat := &d.Seats[i]
		if erase(&seat.Member); seat.Author != d.call.actor.ID {
			continue
		}
		sheet, err := decode[match.Sheet](seat.Sheet)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(pressure.StockWeapons(), func(w pressure.Weapon) bool { return w.Name == sheet.Weapon.Name }) {
			sheet.Weapon.Name = "weapon"
		}
		seat.Author, seat.SheetKey, seat.Sheet, seat.Name = "", 0, encode(sheet), namelessName(rules.Seat(i))
	}
	return nil
}

func namelessName(seat rules.Seat) string { return fmt.Sprint("Forgotten fighter ", seat+1) }

// Joined notes that the bot is in a server, which calls off the deletion of its data.
func (s *Service) Joined(ctx context.Context, guild store.GuildID) error {
	return s.write(ctx, Actor{}, func(c *call) error { return c.MarkPresent(guild) })
}

// Removed notes that the bot was removed from a server. An outage is not a removal.
func (s *Service) Removed(ctx context.Context, guild store.GuildID) error {
	return s.write(ctx, Actor{}, func(c *call) error { return c.MarkRemoved(guild, c.now) })
}

// Reconcile takes Discord's list of a shard's servers, the unavailable included,
// and so learns of removals and returns while the bot was down.
func (s *Service) Reconcile(ctx context.Context, shard store.Shard, present map[store.GuildID]bool) error {
	return s.write(ctx, Actor{}, func(c *call) error {
		known, err := c.Guilds(shard)
		for _, guild := range known {
			if present[guild] {
				err = cmp.Or(err, c.MarkPresent(guild))
			} else {
				err = cmp.Or(err, c.MarkRemoved(guild, c.now))
			}
		}
		return err
	})
}

// Tidy deletes what has been kept for long enough, and then its bytes.
func (s *Service) Tidy(ctx context.Context, shard store.Shard) error {
	err := s.write(ctx, Actor{}, func(c *call) error {
		removed, err := c.RemovedBy(shard, c.now.Add(-keepRemovedFor))
		for _, guild := range removed {
			err = cmp.Or(err, c.DeleteGuild(guild, c.now))
		}
		return cmp.Or(err, c.DropOlderThan(c.now.Add(-keepInteractionsFor)))
	})
	return cmp.Or(err, s.config.DB.Scrub(ctx, s.now().Add(-scrubAfter)))
}

// Scrub removes the bytes of all that has been deleted, without waiting for more.
func (s *Service) Scrub(ctx context.Context) error { return s.config.DB.Scrub(ctx, math.MaxInt64) }

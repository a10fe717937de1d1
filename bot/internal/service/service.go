// Package duel holds the bot's use cases, and decides who may do what. Each is
// one transaction over the log in SQLite; no match stays in memory between two.
// The package knows no Discord type, and sends nothing.
package duel

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/npc"
	"duelbot/store"
)

// Config is what a Service works with.
type Config struct {
	DB  *store.DB
	Now func() time.Time
	// Dice are rolled only inside write transactions, so never concurrently.
	Dice rules.Dice
	// NPCRand returns the generator from which NPCs choose in one step.
	NPCRand func(duel store.DuelID, step int) *rand.Rand
	// Changed is called after a commit that leaves a duel's card behind.
	Changed func(store.DuelID)
	// Due is called after a commit that leaves a duel waiting for the bot.
	Due func()
}

// Service runs the use cases.
type Service struct {
	config Config
	mind   *npc.Mind
	// oddsTurn lets one question of odds be worked on at a time, and oddsAskers each member ask one.
	oddsTurn   chan struct{}
	oddsAskers memberSet
}

// New returns a service.
func New(config Config) *Service {
	return &Service{config: config, mind: npc.NewMind(), oddsTurn: make(chan struct{}, 1)}
}

// Person is a member and the name that they go by.
type Person struct {
	ID   store.MemberID
	Name string
	Bot  bool
}

// Actor is whoever made an interaction, and where.
type Actor struct {
	Person
	Guild   store.GuildID
	Channel store.ChannelID
	// Parent is the channel that holds Channel, if that is a thread.
	Parent      store.ChannelID
	Interaction store.InteractionID
	// ManagesServer and Roles are as Discord gave them with this interaction.
	ManagesServer bool
	Roles         []store.RoleID
}

func (a Actor) member() store.Member { return store.Member{Guild: a.Guild, ID: a.ID} }

// call is one use case under way: a transaction, its actor if any, and the duels that it has loaded.
type call struct {
	*store.Tx
	actor Actor
	now   store.Instant
	dice  rules.Dice
	duels []*duel
}

func (s *Service) now() store.Instant { return store.InstantOf(s.config.Now()) }

func (s *Service) read(ctx context.Context, actor Actor, work func(*call) error) error {
	return s.config.DB.Read(ctx, func(tx *store.Tx) error { return work(&call{Tx: tx, actor: actor, now: s.now()}) })
}

// write saves every duel that the work loaded, and once that is committed has their cards sent.
func (s *Service) write(ctx context.Context, actor Actor, work func(*call) error) error {
	c := &call{actor: actor, dice: s.config.Dice}
	err := s.config.DB.Write(ctx, func(tx *store.Tx) error {
		c.Tx, c.now = tx, s.now()
		if err := work(c); err != nil {
			return err
		}
		for _, d := range c.duels {
			d.schedule()
			if err := c.SaveDuel(d.Duel); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, d := range c.duels {
		if d.botSeats() != 0 {
			s.config.Due()
		}
		if d.Rev > d.loadedRev {
			s.config.Changed(d.ID)
		}
	}
	return nil
}

// writeOnce is write for a use case that a repeated interaction would do twice.
func (s *Service) writeOnce(ctx context.Context, actor Actor, work func(*call) error) error {
	return s.write(ctx, actor, func(c *call) error {
		first, err := c.FirstUse(actor.Interaction, c.now)
		if err != nil {
			return err
		}
		if !first {
			return Refuse("That has already been done.")
		}
		return work(c)
	})
}

// transaction is one of read, write and writeOnce.
type transaction func(context.Context, Actor, func(*call) error) error

// fetch runs work that has a result in a transaction.
func fetch[T any](ctx context.Context, in transaction, actor Actor, work func(*call) (T, error)) (result T, err error) {
	err = in(ctx, actor, func(c *call) (err error) {
		result, err = work(c)
		return err
	})
	return result, err
}

// on runs work on one of the duels of the actor's server.
func on[T any](ctx context.Context, in transaction, actor Actor, id store.DuelID, work func(*duel) (T, error)) (T, error) {
	return fetch(ctx, in, actor, func(c *call) (none T, err error) {
		d, err := c.load(id)
		if err != nil {
			return none, err
		}
		return work(d)
	})
}

// load returns a duel with its match. An actor gets only those of their own server.
func (c *call) load(id store.DuelID) (*duel, error) {
	if at := slices.IndexFunc(c.duels, func(d *duel) bool { return d.ID == id }); at >= 0 {
		return c.duels[at], nil
	}
	row, err := c.row(id)
	if err != nil {
		return nil, err
	}
	d := c.adopt(row)
	return d, d.loadMatch()
}

func (c *call) row(id store.DuelID) (*store.Duel, error) {
	if c.actor.ID == "" {
		return c.Duel(id)
	}
	row, err := c.DuelIn(c.actor.Guild, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, Refuse("There is no duel #%d in this server. `/duel list` and `/duel history` show the numbers.", id)
	}
	return row, err
}

func (c *call) adopt(row *store.Duel) *duel {
	d := &duel{Duel: row, call: c, loadedRev: row.Rev}
	c.duels = append(c.duels, d)
	return d
}

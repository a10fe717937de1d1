// Package play runs the use cases of a duel under way: it loads the duel, has it
// decide, and saves what changed. No duel stays in memory between two of them.
// The package knows no Discord type, and sends nothing.
package play

import (
	"context"
	"math/rand/v2"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/odds"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/server"
	"duelbot/store"
)

// Service runs the use cases.
type Service struct {
	DB  *store.DB
	Now func() duel.Instant
	// Dice are rolled only inside write transactions, so never concurrently.
	Dice      rules.Dice
	Mind      *npc.Mind
	Oddsmaker *odds.Oddsmaker
	// NPCRand returns the generator from which NPCs choose in one step.
	NPCRand func(id duel.ID, step int) *rand.Rand
	// Saved is told of a duel's changes once they are committed.
	Saved func(duel.Changes)
	// AwaitCard returns once Discord has taken or refused a duel's new card, or that has taken too long.
	AwaitCard func(context.Context, duel.ID)
	// AllowReopening is asked before an undo in a tournament's duel.
	AllowReopening func(*store.Tx, duel.TournamentID, duel.ID) error
}

// order says who wants which duel changed.
type order struct {
	actor server.Actor
	duel  duel.ID
	// once is set if a repeated delivery would do the thing twice. A press that names its step needs no such guard.
	once bool
}

// once guards a press that outlasts its step, such as one on standing orders, against being delivered again.
func once(actor server.Actor, press duel.Press) order {
	return order{actor: actor, duel: press.Duel, once: true}
}

// decision is one of a duel's methods, with its arguments.
type decision func(*duel.Duel, duel.Call) error

// change is the path of a press on one duel: load, decide and save, in one transaction.
// The writer is shared by all servers, so names are looked up before, and panels made after.
func (s *Service) change(ctx context.Context, o order, decide decision) (*duel.Duel, error) {
	d, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (*duel.Duel, error) {
		call := s.callBy(o.actor)
		if o.once {
			if err := ledger.Once(tx, o.actor, call.Now); err != nil {
				return nil, err
			}
		}
		d, err := ledger.LoadFor(tx, o.actor, o.duel)
		if err != nil {
			return nil, err
		}
		d.VoidProseIfSilenced(o.actor)
		if err := decide(d, call); err != nil {
			return nil, err
		}
		if d.Reopened() {
			if err := s.allowReopening(tx, d); err != nil {
				return nil, err
			}
		}
		d.NoteActivity(call)
		return d, ledger.Save(tx, d, call.Now)
	})
	if err != nil {
		return nil, err
	}
	s.Saved(d.Changes())
	return d, nil
}

// changeForPanel is change for a use case that is answered with the actor's panel.
func (s *Service) changeForPanel(ctx context.Context, o order, decide decision) (duel.Panel, error) {
	d, err := s.change(ctx, o, decide)
	if err != nil {
		return duel.Panel{}, err
	}
	return d.Panel(o.actor), nil
}

// load returns a duel for a use case that changes nothing.
func (s *Service) load(ctx context.Context, actor server.Actor, id duel.ID) (*duel.Duel, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (*duel.Duel, error) { return ledger.LoadFor(tx, actor, id) })
}

func (s *Service) callBy(actor server.Actor) duel.Call {
	return duel.Call{Actor: actor, Now: s.Now(), Dice: s.Dice}
}

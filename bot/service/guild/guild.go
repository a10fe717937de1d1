// Package guild keeps what belongs to a server as a whole: its house rules and themes, the
// bot's presence in it, and the forgetting of its members.
package guild

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Service runs the use cases of a server.
type Service struct {
	DB  *store.DB
	Now func() duel.Instant
	// Dice are for the round that a forgotten member's yield may resolve.
	Dice rules.Dice
	// Saved is told of a duel's changes once they are committed.
	Saved func(duel.Changes)
	// ForgetInTournaments takes a member out of those of their server.
	ForgetInTournaments func(context.Context, server.Member) error
}

// HouseRules returns those of the actor's server.
func (s *Service) HouseRules(ctx context.Context, actor server.Actor) (server.HouseRules, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (server.HouseRules, error) {
		return ledger.HouseRules(tx, actor.Guild)
	})
}

// Configured is a server's house rules before and after a command.
type Configured struct {
	Before, After server.HouseRules
}

// Configure amends the house rules of the actor's server. An empty amendment only asks for them.
func (s *Service) Configure(ctx context.Context, actor server.Actor, change server.Amendment) (Configured, error) {
	if change == (server.Amendment{}) {
		house, err := s.HouseRules(ctx, actor)
		return Configured{Before: house, After: house}, err
	}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (Configured, error) {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return Configured{}, err
		}
		old, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return Configured{}, err
		}
		house, err := old.Amended(actor, change)
		if err != nil {
			return Configured{}, err
		}
		named, err := ledger.ThemeNamed(tx, actor.Guild, house.Theme)
		if err != nil {
			return Configured{}, err
		}
		house.Theme = named.Name
		if err := ledger.SaveHouseRules(tx, actor.Guild, house); err != nil {
			return Configured{}, err
		}
		return Configured{Before: old, After: house}, ledger.NoteStanding(tx, actor)
	})
}

package guild

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// duelsAtATime bounds how long forgetting a veteran, or a server, keeps the writer from everyone else.
const duelsAtATime = 25

// Forget takes the actor out of this server's data or, with everywhere, out of every server's.
// If it is cut short, asking again does the rest.
func (s *Service) Forget(ctx context.Context, actor server.Actor, everywhere bool) error {
	once := func(tx *store.Tx) error { return ledger.Once(tx, actor.Interaction, s.Now()) }
	if err := s.DB.Write(ctx, once); err != nil {
		return err
	}
	if !everywhere {
		return s.forgetHere(ctx, actor)
	}
	guilds, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]server.GuildID, error) { return tx.GuildsOf(actor.ID) })
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		actor.Guild = guild
		if err := s.forgetHere(ctx, actor); err != nil {
			return err
		}
	}
	return nil
}

// forgetHere takes the actor out of their server's tournaments and duels, some at a time,
// and then deletes the rest of their data.
func (s *Service) forgetHere(ctx context.Context, actor server.Actor) error {
	// This comes first, so that no new duel opens for them meanwhile.
	if err := s.ForgetInTournaments(ctx, actor.Member()); err != nil {
		return err
	}
	for {
		changed, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) ([]duel.Changes, error) {
			call := duel.Call{Actor: actor, Now: s.Now(), Dice: s.Dice}
			ids, err := tx.DuelsToForget(actor.Member())
			if err != nil {
				return nil, err
			}
			if len(ids) == 0 {
				return nil, tx.DeleteMember(actor.Member(), call.Now)
			}
			return forgetIn(tx, call, ids[:min(len(ids), duelsAtATime)])
		})
		if err != nil || len(changed) == 0 {
			return err
		}
		for _, changes := range changed {
			s.Saved(changes)
		}
	}
}

func forgetIn(tx *store.Tx, call duel.Call, ids []duel.ID) ([]duel.Changes, error) {
	var changed []duel.Changes
	for _, id := range ids {
		d, err := ledger.LoadFor(tx, call.Actor, id)
		if err != nil {
			return nil, err
		}
		if err := d.Forget(call); err != nil {
			return nil, err
		}
		if err := ledger.Save(tx, d.Duel, call.Now); err != nil {
			return nil, err
		}
		if err := tx.DeleteMemberFrom(id, call.Actor.Member(), call.Now); err != nil {
			return nil, err
		}
		changed = append(changed, d.Changes())
	}
	return changed, nil
}

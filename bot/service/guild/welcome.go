package guild

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/rules/server"
	"duelbot/store"
)

// ClaimWelcome reports whether the actor is the first manager whom the bot answers in a new server.
// It says yes once for each server.
func (s *Service) ClaimWelcome(ctx context.Context, actor server.Actor) (bool, error) {
	if !actor.ManagesServer {
		return false, nil
	}
	isPast := func(tx *store.Tx) (bool, error) { return tx.IsPastWelcome(actor.Guild) }
	// Nearly every command ends here, and so never waits for the writer.
	if past, err := ledger.Read(ctx, s.DB, isPast); past || err != nil {
		return false, err
	}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (bool, error) {
		if past, err := isPast(tx); past || err != nil {
			return false, err
		}
		return true, tx.MarkWelcomed(actor.Guild)
	})
}

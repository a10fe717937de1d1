package guild

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/rules/server"
	"duelbot/store"
)

// ClaimWelcome reports whether a server is still to be welcomed. It says yes once for each server.
func (s *Service) ClaimWelcome(ctx context.Context, guild server.GuildID) (bool, error) {
	isPast := func(tx *store.Tx) (bool, error) { return tx.IsPastWelcome(guild) }
	// Nearly every command ends here, and so never waits for the writer.
	if past, err := ledger.Read(ctx, s.DB, isPast); past || err != nil {
		return false, err
	}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (bool, error) {
		if past, err := isPast(tx); past || err != nil {
			return false, err
		}
		return true, tx.MarkWelcomed(guild)
	})
}

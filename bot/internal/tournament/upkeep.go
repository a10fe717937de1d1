package tournament

import (
	"context"

	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/refusal"
	"duelbot/store"
)

// What follows is what the rest of the bot asks of tournaments.

// dueAtATime is more than one server can have open, so that no server's tournaments hide another's.
const dueAtATime = 10 * MaxOpenPerServer

// Due lists some of a shard's tournaments that need tending.
func (s *Service) Due(ctx context.Context, shard store.Shard) ([]store.TournamentID, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.TournamentID, error) {
		return tx.DueTournaments(shard, s.Now(), dueAtATime)
	})
}

// Tend takes in a tournament's results and opens its next duels, or closes a lobby that has waited for too long.
func (s *Service) Tend(ctx context.Context, id store.TournamentID) error {
	return s.changeUnasked(ctx, id, func(t *Tournament) {
		if now := s.Now(); t.row.Phase == store.Pending && now >= t.row.DueAt {
			t.end(store.Lapsed, now)
		}
	})
}

// Forget takes a member out of their server's tournaments, one at a time.
func (s *Service) Forget(ctx context.Context, member store.Member) error {
	ids, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.TournamentID, error) {
		return tx.TournamentsOf(member)
	})
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := s.changeUnasked(ctx, id, func(t *Tournament) { t.forget(member.ID, s.Now()) }); err != nil {
			return err
		}
	}
	return nil
}

// AllowReopening refuses the undo of a duel whose result its tournament has used.
func AllowReopening(tx *store.Tx, id store.TournamentID, duel store.DuelID) error {
	t, err := load(tx, id)
	if err != nil {
		return err
	}
	if t.ended() || t.bracket.Used(duel) {
		return refusal.ResultUsed.With(duel)
	}
	return nil
}

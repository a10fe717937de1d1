package tournament

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/store"
)

// What follows is what the rest of the bot asks of tournaments.

// dueAtATime is more than one server can have open, so that no server's tournaments hide another's.
const dueAtATime = 10 * MaxOpenPerServer

// Due lists, for each organiser, the tournament of a shard that has been due for longest.
func (s *Service) Due(ctx context.Context, shard store.Shard) ([]store.Due[duel.TournamentID], error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.Due[duel.TournamentID], error) {
		return tx.DueTournaments(shard, s.Now(), dueAtATime)
	})
}

// RunDue takes in a tournament's results and opens its next duels, or closes a lobby that has waited for too long.
func (s *Service) RunDue(ctx context.Context, id duel.TournamentID) error {
	return s.changeAsBot(ctx, id, func(t *Tournament) {
		if now := s.Now(); t.row.Phase == duel.Pending && now >= t.row.DueAt {
			t.end(duel.Lapsed, now)
		}
	})
}

// AllowReopening refuses the undo of a duel whose result its tournament has used.
func AllowReopening(tx *store.Tx, id duel.TournamentID, duel duel.ID) error {
	t, err := load(tx, id)
	if err != nil {
		return err
	}
	if t.ended() || t.bracket.Used(duel) {
		return refusal.ResultUsed.With(lang.Number("Duel", duel))
	}
	return nil
}

package play

import (
	"context"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/store"
)

// dueAtATime is more than one member can have open, so that nobody's duels hide another's.
const dueAtATime = 4 * duel.MaxStartedPerMember

// Due lists some of a shard's duels that need tending.
func (s *Service) Due(ctx context.Context, shard store.Shard) ([]store.Due, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.Due, error) {
		return tx.Due(shard, s.Now(), dueAtATime)
	})
}

// Tend makes the bot's moves in a duel, or else does what its clock has made due.
func (s *Service) Tend(ctx context.Context, id store.DuelID) error {
	turn, err := s.think(ctx, id)
	if err != nil {
		return err
	}
	d, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (*duel.Duel, error) {
		d, err := ledger.Load(tx, id)
		if err != nil {
			return nil, err
		}
		call := s.callBy(duel.Actor{})
		if err := d.Tend(call, turn); err != nil {
			return nil, err
		}
		return d, ledger.Save(tx, d, call.Now)
	})
	if err != nil {
		return err
	}
	s.Saved(d.Changes())
	return nil
}

// think has the NPCs choose. That can take long, so it happens outside any transaction.
func (s *Service) think(ctx context.Context, id store.DuelID) (duel.BotTurn, error) {
	d, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (*duel.Duel, error) { return ledger.Load(tx, id) })
	if err != nil {
		return duel.BotTurn{}, err
	}
	turn := d.BotTurn()
	random := s.NPCRand(id, turn.Step)
	for _, bot := range turn.Seats {
		move, err := s.Mind.Choose(ctx, bot.Sight, bot.Player, random)
		if err != nil {
			return duel.BotTurn{}, err
		}
		turn.Choices[bot.Seat] = move
	}
	return turn, nil
}

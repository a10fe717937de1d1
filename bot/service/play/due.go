package play

import (
	"context"
	"errors"
	"time"

	"duelbot/bot/panics"
	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/quota"
	"duelbot/rules/refusal"
	"duelbot/store"
)

// dueAtATime is as many starters as one server can have, so that no server hides another.
const dueAtATime = duel.MaxOpenPerServer

// Due lists, for each starter, the duel of a shard that has been due for longest.
func (s *Service) Due(ctx context.Context, shard store.Shard, at duel.Instant) ([]store.Due[duel.ID], error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.Due[duel.ID], error) {
		return tx.Due(shard, at, dueAtATime)
	})
}

// RunDue makes the bot's moves in a duel, or else does what its clock has made due.
// It goes by the time at which the duel was found due, since nobody may have been able to move from then on.
func (s *Service) RunDue(ctx context.Context, id duel.ID, at duel.Instant) error {
	err := panics.Catch(func() error { return s.runDue(ctx, id, at) })
	switch {
	case err == nil || ctx.Err() != nil || errors.Is(err, store.ErrUnavailable):
		return err
	case errors.Is(err, refusal.TooManyEntriesToday):
		return s.putOff(ctx, id, retryOverQuotaAfter)
	}
	// A duel that keeps failing must not stay at the head of its starter's queue.
	return errors.Join(err, s.putOff(ctx, id, retryAfter))
}

const (
	retryAfter          = 30 * time.Second
	retryOverQuotaAfter = time.Hour
)

func (s *Service) putOff(ctx context.Context, id duel.ID, wait time.Duration) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error { return tx.PutOff(id, s.Now().Add(wait)) })
}

func (s *Service) runDue(ctx context.Context, id duel.ID, at duel.Instant) error {
	turn, err := s.think(ctx, id)
	if err != nil {
		return err
	}
	d, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (ledger.Loaded, error) {
		d, err := ledger.Load(tx, id)
		if err != nil {
			return d, err
		}
		payer, charge := d.BotMovesPayer(), ledger.Charge
		if d.OnlyBotFights() {
			charge = ledger.ChargeOrRefuse // No member's move waits for these, and nothing else would stop them.
		}
		if err := d.RunDue(duel.Call{Now: at, Dice: s.Dice}, turn); err != nil {
			return d, err
		}
		if err := charge(tx, payer.Member, quota.OfEntries(d.Changes()), s.Now()); err != nil {
			return d, err
		}
		return d, ledger.Save(tx, d.Duel, s.Now())
	})
	if err != nil {
		return err
	}
	s.Saved(d.Changes())
	return nil
}

// think has the NPCs choose. That can take long, so it happens outside any transaction.
func (s *Service) think(ctx context.Context, id duel.ID) (duel.BotTurn, error) {
	d, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (ledger.Loaded, error) { return ledger.Load(tx, id) })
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

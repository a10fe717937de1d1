package history

import (
	"context"
	"errors"
	"fmt"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/store"
)

// Export hands over the record of one finished match or, for 0, of each in turn. It is for the operator.
// No reader is held meanwhile, since one that is blocked would keep the database's log from being emptied.
func (s *Service) Export(ctx context.Context, id duel.ID, each func(match.Record) error) error {
	if id != 0 {
		whole, err := s.readWhole(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("there is no match %d", id)
		}
		if err != nil {
			return err
		}
		return whole.export(each)
	}
	ids, err := ledger.Read(ctx, s.DB, (*store.Tx).AllFinished)
	if err != nil {
		return err
	}
	for _, id := range ids {
		whole, err := s.readWhole(ctx, id)
		switch {
		case errors.Is(err, store.ErrNotFound), err == nil && !whole.duel.Ended():
			// It has been deleted or reopened since the list was made.
		case err != nil:
			return err
		default:
			if err := whole.export(each); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w wholeDuel) export(handOver func(match.Record) error) error {
	record, err := w.duel.Record(w.archive)
	if err != nil {
		return err
	}
	return handOver(record)
}

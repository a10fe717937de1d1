package history

import (
	"context"
	"errors"
	"fmt"

	"duelbot/bot/internal/ledger"
	"duelbot/rules/match"
	"duelbot/store"
)

// Export hands over the record of one finished match or, for 0, of each in turn. It is for the operator.
func (s *Service) Export(ctx context.Context, id store.DuelID, each func(match.Record) error) error {
	return s.DB.Read(ctx, func(tx *store.Tx) error {
		if id != 0 {
			return export(tx, id, each)
		}
		ids, err := tx.AllFinished()
		if err != nil {
			return err
		}
		for _, id := range ids {
			if err := export(tx, id, each); err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		return nil
	})
}

func export(tx *store.Tx, id store.DuelID, handOver func(match.Record) error) error {
	d, err := ledger.Load(tx, id)
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("there is no match %d", id)
	}
	if err != nil {
		return err
	}
	archive, err := ledger.Archive(tx, d, 0)
	if err != nil {
		return err
	}
	record, err := d.Record(archive)
	if err != nil {
		return err
	}
	return handOver(record)
}

package sheets

import (
	"context"
	"errors"
	"fmt"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/store"
)

// ErrPartlySaved marks a failure that has left some sheets changed, and others not.
var ErrPartlySaved = errors.New("only some of the sheets were saved")

// sheetsPerWrite keeps a write to a few milliseconds, since every server waits for it.
const sheetsPerWrite = 50

// writeInBatches changes any number of sheets, with other servers' writes in between. The last write also runs
// finish, if there is one. A failure leaves the earlier writes standing, so the command must be safe to run again.
func writeInBatches[Sheet any](
	ctx context.Context, s *Service, actor duel.Actor,
	sheets []Sheet, change func(*store.Tx, Sheet) error, finish func(*store.Tx) error,
) error {
	for start := 0; start == 0 || start < len(sheets); start += sheetsPerWrite {
		end := min(start+sheetsPerWrite, len(sheets))
		err := s.DB.Write(ctx, func(tx *store.Tx) error {
			if start == 0 {
				if err := ledger.Once(tx, actor, s.Now()); err != nil {
					return err
				}
			}
			for _, sheet := range sheets[start:end] {
				if err := change(tx, sheet); err != nil {
					return err
				}
			}
			if end < len(sheets) || finish == nil {
				return nil
			}
			return finish(tx)
		})
		if err != nil && start > 0 {
			return fmt.Errorf("%w: %w", ErrPartlySaved, err)
		}
		if err != nil {
			return err
		}
		ctx = context.WithoutCancel(ctx) // What has begun is finished, even if the answer comes too late.
	}
	return nil
}

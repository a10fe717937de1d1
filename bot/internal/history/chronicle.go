package history

import (
	"context"
	"math"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/store"
)

// Account is one duel, as far as one member may know it.
type Account struct {
	// Outline, if set, is all that there is: the duel is over, and not theirs to read.
	Outline   *duel.Outline
	Chronicle duel.Chronicle
	// Files is nil unless they were asked for and the duel is over.
	Files *duel.Files
}

// Whether an account comes with its files, which only its first showing needs.
const (
	WithFiles    = true
	WithoutFiles = false
)

// Account returns a duel round by round.
func (s *Service) Account(ctx context.Context, actor duel.Actor, id store.DuelID, withFiles bool) (Account, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (Account, error) {
		d, err := ledger.LoadFor(tx, actor, id)
		if err != nil {
			return Account{}, err
		}
		if outline, err := outlineOf(tx, d, actor); outline != nil {
			return Account{Outline: outline}, err
		}
		archive, err := ledger.Archive(tx, d, 0)
		if err != nil {
			return Account{}, err
		}
		archive.Utterances, err = tx.Utterances(id, 0, math.MaxInt)
		if err != nil {
			return Account{}, err
		}
		chronicle, err := d.Chronicle(actor, archive)
		if err != nil || !withFiles || chronicle.Phase != store.Finished {
			return Account{Chronicle: chronicle}, err
		}
		files, err := d.Files(actor, archive)
		return Account{Chronicle: chronicle, Files: &files}, err
	})
}

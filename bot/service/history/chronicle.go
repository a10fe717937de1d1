package history

import (
	"context"
	"math"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Account is one duel, as far as one member may know it.
type Account struct {
	// Outline, if set, is all that there is: the duel is over, and not theirs to read.
	Outline   *duel.Outline
	Chronicle view.Chronicle
	// Files is nil unless they were asked for and the duel is over.
	Files *duel.Files
}

// Whether an account comes with its files, which only its first showing needs.
const (
	WithFiles    = true
	WithoutFiles = false
)

// Account returns a duel round by round. A long one takes long to decode, so that is done without a reader.
func (s *Service) Account(ctx context.Context, actor server.Actor, id duel.ID, withFiles bool) (Account, error) {
	var whole wholeDuel
	outline, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (*duel.Outline, error) {
		d, err := ledger.LoadFor(tx, actor, id)
		if err != nil {
			return nil, err
		}
		if outline, err := outlineOf(tx, d.Duel, actor); outline != nil {
			return outline, err
		}
		if whole, err = withArchive(tx, d); err != nil {
			return nil, err
		}
		whole.archive.Speeches, err = tx.Speeches(id, 0, math.MaxInt)
		return nil, err
	})
	if err != nil || outline != nil {
		return Account{Outline: outline}, err
	}
	chronicle, err := view.NewChronicle(whole.duel, actor, whole.archive)
	if err != nil || !withFiles || chronicle.Phase != duel.Finished {
		return Account{Chronicle: chronicle}, err
	}
	files, err := whole.duel.Files(actor, whole.archive)
	return Account{Chronicle: chronicle, Files: &files}, err
}

// wholeDuel is a duel with all of its log, which has yet to be decoded.
type wholeDuel struct {
	duel    ledger.Loaded
	archive duel.Archive
}

func withArchive(tx *store.Tx, d ledger.Loaded) (wholeDuel, error) {
	archive, err := ledger.Archive(tx, d, 0)
	return wholeDuel{d, archive}, err
}

// readWhole returns a duel for which nobody needs a permission.
func (s *Service) readWhole(ctx context.Context, id duel.ID) (wholeDuel, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (wholeDuel, error) {
		d, err := ledger.Load(tx, id)
		if err != nil {
			return wholeDuel{}, err
		}
		return withArchive(tx, d)
	})
}

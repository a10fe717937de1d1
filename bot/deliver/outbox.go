package deliver

import (
	"errors"

	"duelbot/bot/render"
	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/store"
)

// outbox is what Discord has yet to be sent of a duel. The zero one is empty.
type outbox struct {
	duel *duel.Duel
	// archive is read only if the card is behind.
	archive *duel.Archive
	// passage, if set, goes before the card.
	passage  *duel.Passage
	oldCards []duel.ReplacedCard
}

func (p *Publisher) outboxOf(id duel.ID) (outbox, error) {
	return ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (outbox, error) {
		d, err := ledger.Load(tx, id)
		if errors.Is(err, store.ErrNotFound) {
			return outbox{}, nil // Its server's data has been deleted.
		}
		if err != nil || d.Trouble() != "" {
			return outbox{}, err
		}
		if d.OwesPassage() {
			passage, err := passageOf(tx, d)
			return outbox{duel: d, passage: &passage}, err
		}
		if !d.NeedsCard() {
			oldCards, err := tx.OldCards(id)
			return outbox{duel: d, oldCards: oldCards}, err
		}
		archive, err := ledger.Archive(tx, d, d.CardStart())
		if err != nil {
			return outbox{}, err
		}
		archive.Earlier, err = tx.Landmarks(id, 0, d.NewsAfter(), render.RoundsOnCard)
		return outbox{duel: d, archive: &archive}, err
	})
}

// storyOf returns what a replaced card has told.
func (p *Publisher) storyOf(id duel.ID, old duel.ReplacedCard) (duel.OldCard, error) {
	return ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (duel.OldCard, error) {
		d, err := ledger.Load(tx, id)
		if err != nil {
			return duel.OldCard{}, err
		}
		archive, err := ledger.Archive(tx, d, old.NewsSeq+1)
		if err != nil {
			return duel.OldCard{}, err
		}
		archive.Earlier, err = tx.Landmarks(id, old.AfterSeq, old.NewsSeq, render.RoundsOnOldCard)
		if err != nil {
			return duel.OldCard{}, err
		}
		story, err := d.OldCard(old, archive)
		story.Cut = len(archive.Earlier) == render.RoundsOnOldCard
		return story, err
	})
}

func (p *Publisher) noteOf(d *duel.Duel) (duel.Note, error) {
	words, err := ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (map[int]duel.Words, error) {
		return tx.Words(d.ID())
	})
	return d.Note(duel.Archive{Words: words}), err
}

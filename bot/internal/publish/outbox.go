package publish

import (
	"context"
	"errors"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/render"
	"duelbot/store"
)

// outbox is what Discord has yet to be sent of a duel. The zero one is empty.
type outbox struct {
	duel *duel.Duel
	// archive is read only if the card is behind.
	archive  *duel.Archive
	oldCards []store.OldCard
}

func (p *Publisher) outboxOf(id store.DuelID) (outbox, error) {
	return ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (outbox, error) {
		d, err := ledger.Load(tx, id)
		if errors.Is(err, store.ErrNotFound) {
			return outbox{}, nil // Its server's data has been deleted.
		}
		if err != nil || d.Trouble() != "" {
			return outbox{}, err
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
func (p *Publisher) storyOf(id store.DuelID, old store.OldCard) (duel.OldCard, error) {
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
		return d.OldCard(old, archive)
	})
}

func (p *Publisher) noteOf(d *duel.Duel) (duel.Note, error) {
	words, err := ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (map[int]store.Words, error) {
		return tx.Words(d.ID())
	})
	return d.Note(duel.Archive{Words: words}), err
}

// markShown notes that a message shows the card, and returns the cards that must now shrink.
func (p *Publisher) markShown(card duel.Card, message store.MessageID) ([]store.OldCard, error) {
	var oldCards []store.OldCard
	err := p.changeRow(card.ID, func(tx *store.Tx, row *store.Duel) (err error) {
		if replaced := card.MarkShown(row, message, p.config.Now()); replaced.Message != "" {
			if err := tx.AddOldCard(row.ID, replaced); err != nil {
				return err
			}
		}
		oldCards, err = tx.OldCards(row.ID)
		return err
	})
	return oldCards, err
}

// markThread moves a duel into its thread or, for "", leaves it where it is.
func (p *Publisher) markThread(id store.DuelID, thread store.ChannelID) error {
	rev := 0
	err := p.changeRow(id, func(_ *store.Tx, row *store.Duel) error {
		duel.MoveToThread(row, thread)
		rev = row.Rev
		return nil
	})
	if err == nil {
		p.config.Moved(id, rev)
	}
	return err
}

func (p *Publisher) markPosted(note duel.Note) error {
	return p.changeRow(note.ID, func(_ *store.Tx, row *store.Duel) error {
		note.MarkPosted(row)
		return nil
	})
}

// markTrouble stops the sending of a duel's card until somebody presses, or asks for its status.
func (p *Publisher) markTrouble(id store.DuelID, trouble store.Trouble) error {
	return p.changeRow(id, func(_ *store.Tx, row *store.Duel) error {
		row.Trouble = trouble
		return nil
	})
}

// Retry tries once more a card that Discord refused.
func (p *Publisher) Retry(id store.DuelID) {
	if err := p.markTrouble(id, ""); err != nil {
		p.config.Log.Error("card not retried", "duel", id, "cause", err)
	}
}

func (p *Publisher) markShrunk(id store.DuelID, old store.OldCard) error {
	return p.record(func(tx *store.Tx) error { return tx.DropOldCard(id, old) })
}

// changeRow changes a duel's row alone, without loading its match. If the card is then behind, it is sent again.
func (p *Publisher) changeRow(id store.DuelID, change func(*store.Tx, *store.Duel) error) error {
	behind := false
	err := p.record(func(tx *store.Tx) error {
		row, err := tx.DuelWithoutSeats(id)
		if err != nil {
			return err
		}
		if err := change(tx, row); err != nil {
			return err
		}
		behind = row.Rev > row.ShownRev && row.Trouble == ""
		return tx.SaveDuel(row)
	})
	if err == nil && behind {
		p.Wake(id)
	}
	return err
}

// record writes even if the bot is stopping, since what Discord has taken must not be sent again.
func (p *Publisher) record(work func(*store.Tx) error) error {
	return p.config.DB.Write(context.WithoutCancel(p.ctx), work)
}

package deliver

import (
	"context"

	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// markPosting does not wake the publisher, whose pass is still sending the card.
func (p *Publisher) markPosting(card duel.Card) error {
	_, err := p.writeRow(card.ID, func(_ *store.Tx, row *duel.Row) error {
		card.MarkPosting(row)
		return nil
	})
	return err
}

// markShown notes that a message shows the card, and returns the cards that must now shrink.
func (p *Publisher) markShown(card duel.Card, message server.MessageID) ([]duel.ReplacedCard, error) {
	var oldCards []duel.ReplacedCard
	err := p.changeRow(card.ID, func(tx *store.Tx, row *duel.Row) (err error) {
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

// markWithoutThread has a duel fought in its channel, unless markThread follows.
func (p *Publisher) markWithoutThread(id duel.ID) error {
	return p.markPlace(id, duel.DoWithoutThread)
}

// markThread moves a duel into its thread.
func (p *Publisher) markThread(id duel.ID, thread server.ChannelID) error {
	return p.markPlace(id, func(row *duel.Row) { duel.MoveToThread(row, thread) })
}

// markPlace makes a change that may move a duel. If it does, the panels and any board that link to it follow.
func (p *Publisher) markPlace(id duel.ID, change func(*duel.Row)) error {
	var moved *duel.Row
	err := p.changeRow(id, func(tx *store.Tx, row *duel.Row) error {
		leftBehind := duel.AsOldCard(row)
		if change(row); row.Channel == leftBehind.Channel {
			return nil
		}
		if leftBehind.Message != "" {
			if err := tx.AddOldCard(id, leftBehind); err != nil {
				return err
			}
		}
		if moved = row; row.Tournament == 0 {
			return nil
		}
		return tx.MarkBoardBehind(row.Tournament)
	})
	if err != nil || moved == nil {
		return err
	}
	p.config.Moved(id, moved.Rev)
	if moved.Tournament != 0 {
		p.WakeBoard(moved.Tournament)
	}
	return nil
}

func (p *Publisher) markPosted(note duel.Note) error {
	return p.changeRow(note.ID, func(_ *store.Tx, row *duel.Row) error {
		note.MarkPosted(row)
		return nil
	})
}

// markTrouble stops the sending of a duel's card until somebody presses, or asks for its status.
func (p *Publisher) markTrouble(id duel.ID, trouble duel.Trouble) error {
	return p.markPlace(id, func(row *duel.Row) { duel.NoteTrouble(row, trouble) })
}

// Retry tries once more a card that Discord refused.
func (p *Publisher) Retry(id duel.ID) {
	if err := p.markTrouble(id, ""); err != nil {
		p.config.Log.Error("card not retried", "duel", id, "cause", err)
	}
}

func (p *Publisher) markShrunk(id duel.ID, old duel.ReplacedCard) error {
	return p.record(func(tx *store.Tx) error { return tx.DropOldCard(id, old) })
}

// changeRow is writeRow, after which a card that is behind is sent again.
func (p *Publisher) changeRow(id duel.ID, change func(*store.Tx, *duel.Row) error) error {
	behind, err := p.writeRow(id, change)
	if err == nil && behind {
		p.Wake(id)
	}
	return err
}

// writeRow changes a duel's row alone, without loading its match. It reports whether the card is then behind.
func (p *Publisher) writeRow(id duel.ID, change func(*store.Tx, *duel.Row) error) (behind bool, err error) {
	err = p.record(func(tx *store.Tx) error {
		row, err := tx.DuelWithoutSeats(id)
		if err != nil {
			return err
		}
		loaded := *row
		if err := change(tx, row); err != nil {
			return err
		}
		behind = (row.Rev > row.ShownRev || row.Uttered > row.ShownUttered) && row.Trouble == ""
		return tx.SaveDuel(&loaded, row)
	})
	p.wakeWaiters(subject{duel: id})
	return behind, err
}

// record writes even if the bot is stopping, since what Discord has taken must not be sent again.
func (p *Publisher) record(work func(*store.Tx) error) error {
	return p.config.DB.Write(context.WithoutCancel(p.ctx), work)
}

package deliver

import (
	"context"
	"slices"

	"duelbot/rules/duel"
	"duelbot/store"
)

// record is what has been shown of a duel, while it is being changed. It comes with the duel's row, without
// its seats, since showing a card can start the duel's clock, and a refusal can move the duel.
type record struct {
	duel  *duel.Data
	shown store.ShownCard
	// replaced has a message if a card must now shrink to its story.
	replaced store.OldCard
}

// replaceCard has the card that is up shrink, if there is one.
func (r *record) replaceCard() {
	r.replaced = store.OldCard{
		Channel:  r.shown.Channel,
		Message:  r.shown.Message,
		AfterSeq: r.shown.MessageFrom,
		// A card that was only posted again has repeated the news of the one before, which keeps it.
		NewsSeq: max(r.shown.NewsFrom, r.shown.MessageFrom),
		LastSeq: r.shown.Seq,
	}
}

// noteError stops the sending until somebody presses, or asks for the duel's status. A tournament's duel
// has nobody to see to that, so it leaves a thread that has failed it for the channel of its board.
func (r *record) noteError(cause store.DeliveryError) {
	if !r.duel.OwnThread && r.duel.Channel != r.duel.Home {
		cause = inOthersThread(cause)
	}
	ofThePlace := []store.DeliveryError{store.NoPermission, store.NoAccess, store.ChannelGone, store.ThreadLocked}
	if r.duel.Tournament != 0 && r.duel.OwnThread && slices.Contains(ofThePlace, cause) {
		r.duel.LeaveThread()
	} else {
		r.shown.Error = cause
	}
}

// inOthersThread returns what an error most likely means in a thread that the bot has not opened: that it is private.
func inOthersThread(cause store.DeliveryError) store.DeliveryError {
	if cause == store.NoAccess {
		return store.NotInThread
	}
	return cause
}

// outcome is how a duel stands once its record has been changed.
type outcome struct {
	duel *duel.Data
	// isBehind is set if there is more to send, and hasMoved if the duel is in another channel now.
	isBehind, hasMoved bool
	oldCards           []store.OldCard
}

func changeRecord(tx *store.Tx, id duel.ID, change func(*record)) (outcome, error) {
	before, err := tx.DuelWithoutSeats(id)
	if err != nil {
		return outcome{}, err
	}
	r := record{duel: new(*before)}
	if r.shown, err = tx.ShownCard(id); err != nil {
		return outcome{}, err
	}
	change(&r)
	result := outcome{
		duel:     r.duel,
		isBehind: r.shown.Error == "" && (r.duel.Rev > r.shown.Rev || r.duel.Speeches > r.shown.Speeches),
		hasMoved: r.duel.Channel != before.Channel,
	}
	if err := r.save(tx, before); err != nil {
		return outcome{}, err
	}
	result.oldCards, err = tx.OldCards(id)
	return result, err
}

func (r *record) save(tx *store.Tx, before *duel.Data) error {
	if r.replaced.Message != "" {
		if err := tx.AddOldCard(before.ID, r.replaced); err != nil {
			return err
		}
	}
	if r.duel.Tournament != 0 && r.duel.Channel != before.Channel {
		// The board links to each of its duels.
		if err := tx.MarkBoardBehind(r.duel.Tournament); err != nil {
			return err
		}
	}
	if err := tx.SaveDuel(before, r.duel); err != nil {
		return err
	}
	return tx.PutShownCard(before.ID, r.shown)
}

// mark changes a duel's record, and then has whatever is behind sent: its card, its panels, and its board.
func (p *Publisher) mark(id duel.ID, change func(*record)) (outcome, error) {
	result, err := p.markQuietly(id, change)
	if err != nil {
		return outcome{}, err
	}
	if result.isBehind {
		p.Wake(id)
	}
	if result.hasMoved {
		p.config.Moved(id, result.duel.Rev)
		if result.duel.Tournament != 0 {
			p.WakeBoard(result.duel.Tournament)
		}
	}
	return result, nil
}

// markQuietly is mark for a pass that is still sending, and that waking the publisher would cut short.
func (p *Publisher) markQuietly(id duel.ID, change func(*record)) (result outcome, err error) {
	err = p.write(func(tx *store.Tx) (err error) {
		result, err = changeRecord(tx, id, change)
		return err
	})
	p.wakeWaiters(subject{duel: id})
	return result, err
}

// write does so even if the bot is stopping, since what Discord has taken must not be sent again.
func (p *Publisher) write(work func(*store.Tx) error) error {
	return p.config.DB.Write(context.WithoutCancel(p.ctx), work)
}

// Retry tries once more a card that Discord refused.
func (p *Publisher) Retry(id duel.ID) {
	if _, err := p.mark(id, func(r *record) { r.shown.Error = "" }); err != nil {
		p.config.Log.Error("card not retried", "duel", id, "cause", err)
	}
}

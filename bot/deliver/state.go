package deliver

import (
	"context"
	"slices"

	"duelbot/rules/duel"
	"duelbot/store"
)

// deliveryState is what has been shown of a duel, while it is being changed. It comes with the duel's data, of which
// it may change the place, the revisions and the clock: showing a card starts the clock, and a refusal moves the duel.
type deliveryState struct {
	duel  *duel.Data
	shown store.ShownCard
	// replaced has a message if a card must now shrink to its story.
	replaced store.OldCard
}

// replaceCard has the card that is up shrink, if there is one.
func (s *deliveryState) replaceCard() {
	s.replaced = store.OldCard{
		Channel:  s.shown.Channel,
		Message:  s.shown.Message,
		AfterSeq: s.shown.MessageFrom,
		// A card that was only posted again has repeated the news of the one before, which keeps it.
		NewsSeq: max(s.shown.NewsFrom, s.shown.MessageFrom),
		LastSeq: s.shown.Seq,
	}
	s.shown.OwesChart = false
}

// noteError stops the sending until somebody presses, or asks for the duel's status.
// Nobody runs a tournament's duel, so if its thread fails, it moves to its board's channel instead.
func (s *deliveryState) noteError(cause store.DeliveryError) {
	if !s.duel.OwnThread && s.duel.Channel != s.duel.Home {
		cause = asPrivateThreadError(cause)
	}
	channelErrors := []store.DeliveryError{store.NoPermission, store.NoAccess, store.ChannelGone, store.ThreadLocked}
	if s.duel.Tournament != 0 && s.duel.OwnThread && slices.Contains(channelErrors, cause) {
		s.duel.LeaveThread()
	} else {
		s.shown.Error = cause
	}
}

// asPrivateThreadError returns what an error most likely means in a thread that the bot has not opened:
// that it is private.
func asPrivateThreadError(cause store.DeliveryError) store.DeliveryError {
	if cause == store.NoAccess {
		return store.NotInThread
	}
	return cause
}

// outcome is how a duel stands once its delivery state has been changed.
type outcome struct {
	duel *duel.Data
	// isBehind is set if there is more to send, and hasMoved if the duel is in another channel now.
	isBehind, hasMoved bool
	// owesChart is set if the newest card is up without its chart.
	owesChart bool
	oldCards  []store.OldCard
}

func changeDeliveryState(tx *store.Tx, id duel.ID, change func(*deliveryState)) (outcome, error) {
	head, err := tx.DuelHead(id)
	if err != nil {
		return outcome{}, err
	}
	snapshot, err := tx.Snapshot(head)
	if err != nil {
		return outcome{}, err
	}
	before := snapshot.Data()
	s := deliveryState{duel: new(*before), shown: head.Shown}
	change(&s)
	result := outcome{
		duel:      s.duel,
		isBehind:  s.shown.Error == "" && (s.duel.Rev > s.shown.Rev || s.duel.Speeches > s.shown.Speeches),
		hasMoved:  s.duel.Channel != before.Channel,
		owesChart: owesChart(s.duel, s.shown),
	}
	if err := s.save(tx, snapshot); err != nil {
		return outcome{}, err
	}
	if head.HasOldCards || s.replaced.Message != "" {
		result.oldCards, err = tx.OldCards(id)
	}
	return result, err
}

func (s *deliveryState) save(tx *store.Tx, snapshot *duel.Snapshot) error {
	before := snapshot.Data()
	if s.replaced.Message != "" {
		if err := tx.AddOldCard(before.ID, s.replaced); err != nil {
			return err
		}
	}
	if s.duel.Tournament != 0 && s.duel.Channel != before.Channel {
		// The board links to each of its duels.
		if err := tx.MarkBoardBehind(s.duel.Tournament); err != nil {
			return err
		}
	}
	if hasChanged := s.duel.Place != before.Place || s.duel.Revisions != before.Revisions ||
		s.duel.Clock != before.Clock; hasChanged {
		if err := tx.SaveDuel(before, s.duel); err != nil {
			return err
		}
		tx.HandOn(before.ID, snapshot.WithData(*s.duel))
	}
	return tx.PutShownCard(before.ID, s.shown)
}

// mark changes a duel's delivery state, and then has whatever is behind sent: its card, its panels, and its board.
func (p *Publisher) mark(id duel.ID, change func(*deliveryState)) (outcome, error) {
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
func (p *Publisher) markQuietly(id duel.ID, change func(*deliveryState)) (result outcome, err error) {
	err = p.write(func(tx *store.Tx) (err error) {
		result, err = changeDeliveryState(tx, id, change)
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
	if _, err := p.mark(id, func(s *deliveryState) { s.shown.Error = "" }); err != nil {
		p.config.Log.Error("card not retried", "duel", id, "cause", err)
	}
}

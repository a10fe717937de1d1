package duel

import (
	"context"
	"errors"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// Why Discord refuses a card.
const (
	NoPermission store.Trouble = "permission"
	ChannelGone  store.Trouble = "gone"
	ThreadLocked store.Trouble = "locked"
	AutoMod      store.Trouble = "automod"
	Rejected     store.Trouble = "rejected"
)

// Card is a duel as the public may know it, at one rev.
type Card struct {
	Scene
	Stakes string
	// Events is what happened since the card before.
	Events []rules.Event
	Ping   []store.MemberID

	Rev int
	// Fresh is set if the card needs a new message, and else Message is edited.
	Fresh      bool
	WantThread bool

	seq, from int
	// startsClock is set if showing the card starts the step's clock.
	startsClock bool
}

// Outbox is what Discord has yet to be sent of a duel.
type Outbox struct {
	// Card is nil if the one shown is current. Otherwise the old cards come from MarkShown.
	Card     *Card
	OldCards []store.OldCard
}

// Unshown lists the duels whose outbox is not empty.
func (s *Service) Unshown(ctx context.Context) ([]store.DuelID, error) {
	return fetch(ctx, s.read, Actor{}, (*call).Unshown)
}

// Outbox returns what must be sent of a duel now.
func (s *Service) Outbox(ctx context.Context, id store.DuelID) (Outbox, error) {
	outbox, err := on(ctx, s.read, Actor{}, id, func(d *duel) (outbox Outbox, err error) {
		if d.Trouble != "" {
			return outbox, nil
		}
		// While only the bot is awaited, the next card is moments away and will tell it all.
		if d.Rev > d.ShownRev && (d.botSeats() == 0 || d.awaitedSeats() != 0) {
			outbox.Card, err = d.card()
			return outbox, err
		}
		outbox.OldCards, err = d.call.OldCards(id)
		return outbox, err
	})
	if errors.Is(err, store.ErrNotFound) {
		return Outbox{}, nil // Its server's data has been deleted.
	}
	return outbox, err
}

func (d *duel) card() (*Card, error) {
	scene, err := d.scene(rules.Audience{})
	if err != nil {
		return nil, err
	}
	card := &Card{
		Scene: scene, Rev: d.Rev, Fresh: d.PostRev > d.ShownRev || d.Message == "", WantThread: d.WantThread,
		seq: d.Seq, from: d.CardFrom, startsClock: d.clockWaits(),
	}
	if d.StateSeq > d.ShownSeq {
		card.from = d.ShownSeq
	}
	if card.startsClock {
		card.Deadline = d.call.now.Add(d.PerStep)
	}
	if d.PingRev > d.ShownRev {
		card.Ping = slices.DeleteFunc(d.called(), func(member store.MemberID) bool { return member == d.LastActor })
		slices.Sort(card.Ping)
		card.Ping = slices.Compact(card.Ping)
	}
	words, err := d.call.Words(d.ID)
	if card.Stakes = words[store.StakesSeq].Text; err != nil || !d.begun() {
		return card, err
	}
	log, err := d.entriesFrom(card.from + 1)
	if err != nil {
		return nil, err
	}
	events, err := eventsOf(log, words)
	card.Events = d.match.Tell(events, rules.Audience{})
	return card, err
}

// eventsOf returns the events that entries logged, with the narration put back in.
func eventsOf(log []store.Entry, words map[int]store.Words) (all []rules.Event, err error) {
	for _, row := range log {
		if len(row.Events) == 0 {
			continue
		}
		events, err := match.DecodeEvents(row.Events)
		if err != nil {
			return nil, err
		}
		for _, event := range events {
			if _, said := event.(match.Said); said {
				event = match.Said{Text: words[row.Seq].Text}
			}
			all = append(all, event)
		}
	}
	return all, nil
}

// onRow changes a duel's row for the publisher, which has no need of the match.
// If the change leaves the card behind, and not in trouble, the publisher is told.
func (s *Service) onRow(ctx context.Context, id store.DuelID, change func(*store.Tx, *store.Duel) error) error {
	behind := false
	err := s.config.DB.Write(ctx, func(tx *store.Tx) error {
		row, err := tx.DuelWithoutSeats(id)
		if err == nil {
			err = change(tx, row)
		}
		if err != nil {
			return err
		}
		behind = row.Rev > row.ShownRev && row.Trouble == ""
		return tx.SaveDuel(row)
	})
	if err == nil && behind {
		s.config.Changed(id)
	}
	return err
}

// MarkShown notes that a message shows the card, and returns the cards that must
// now lose their controls. Only the card's own rev counts as shown.
func (s *Service) MarkShown(ctx context.Context, card *Card, message store.MessageID) (old []store.OldCard, err error) {
	err = s.onRow(ctx, card.ID, func(tx *store.Tx, row *store.Duel) (err error) {
		replaced := message // If the duel has moved to another channel meanwhile, this card is already the old one.
		if row.Channel == card.Channel {
			if replaced = row.Message; replaced == message {
				replaced = ""
			}
			row.Message, row.ShownRev, row.ShownSeq, row.CardFrom = message, card.Rev, card.seq, card.from
		}
		if d := (&duel{Duel: row}); card.startsClock && d.clockWaits() && row.PingRev <= row.ShownRev {
			d.startClock(card.Deadline, s.now())
		}
		if replaced != "" {
			err = tx.AddOldCard(row.ID, store.OldCard{Channel: card.Channel, Message: replaced})
		}
		if err == nil {
			old, err = tx.OldCards(row.ID)
		}
		return err
	})
	return old, err
}

// startClock keeps the deadline that the card shows, unless the card was long on its way.
func (d *duel) startClock(shown, now store.Instant) {
	if d.Deadline = shown; now.Add(d.PerStep-blip) > shown {
		d.Deadline = now.Add(d.PerStep)
		d.Rev++
	}
	d.DueAt = min(d.DueAt, d.nextAlarm())
}

// MarkRetired notes that an old card needs nothing more.
func (s *Service) MarkRetired(ctx context.Context, id store.DuelID, old store.OldCard) error {
	return s.config.DB.Write(ctx, func(tx *store.Tx) error { return tx.DropOldCard(id, old) })
}

// MarkThread moves a duel into its thread or, for "", leaves it where it is.
func (s *Service) MarkThread(ctx context.Context, id store.DuelID, thread store.ChannelID) error {
	return s.onRow(ctx, id, func(_ *store.Tx, row *store.Duel) error {
		if row.WantThread = false; thread != "" {
			row.Channel = thread
		}
		return nil
	})
}

// MarkTrouble stops the sending of a duel's card until somebody presses, or asks for its status.
func (s *Service) MarkTrouble(ctx context.Context, id store.DuelID, trouble store.Trouble) error {
	return s.onRow(ctx, id, func(_ *store.Tx, row *store.Duel) error {
		row.Trouble = trouble
		return nil
	})
}

// Retry has a card that was in trouble tried again.
func (s *Service) Retry(ctx context.Context, id store.DuelID) error {
	return s.MarkTrouble(ctx, id, "")
}

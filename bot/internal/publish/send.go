package publish

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"duelbot/bot/internal/discord"
	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/metrics"
	"duelbot/bot/internal/render"
	"duelbot/store"
)

// send empties a duel's outbox. An error is a retryable one. An edit that is still
// waiting when the pass ends is dropped, so that it cannot hold up the duel's next card.
func (p *Publisher) send(pass context.Context, id store.DuelID) error {
	box, err := p.outboxOf(id)
	if err != nil {
		return err
	}
	if box.card != nil {
		box.oldCards, err = p.show(pass, *box.card)
		if err != nil {
			return err
		}
	}
	for _, old := range box.oldCards {
		if err := p.retire(pass, id, old); err != nil {
			return err
		}
	}
	return nil
}

// show sends a card, and returns those that must now lose their controls.
func (p *Publisher) show(pass context.Context, card duel.Card) ([]store.OldCard, error) {
	if card.WantThread {
		return nil, p.openThread(card)
	}
	message, err := p.deliver(pass, card)
	p.count(err)
	switch {
	case retryable(err):
		return nil, err
	case err != nil:
		p.config.Log.Warn("card refused; waiting for a press", "duel", card.ID, "cause", err)
		return nil, p.markTrouble(card.ID, troubleOf(discord.FailureOf(err)))
	}
	return p.markShown(card, message)
}

// openThread moves a duel into a thread of its own. If Discord refuses the thread, the duel stays in the channel.
func (p *Publisher) openThread(card duel.Card) error {
	thread, err := p.config.Channels.StartThread(p.ctx, string(card.Channel), render.ThreadName(card))
	p.count(err)
	if retryable(err) {
		return err
	}
	return p.markThread(card.ID, store.ChannelID(thread))
}

// deliver edits the card's message or, if it needs a new one or the old cannot be edited, posts one.
func (p *Publisher) deliver(pass context.Context, card duel.Card) (store.MessageID, error) {
	channel, message := string(card.Channel), render.Card(card).Outgoing()
	if !card.Fresh {
		err := p.config.Channels.Edit(p.ctx, pass, channel, string(card.Message), message)
		if err == nil || !beyondEditing(err) {
			return card.Message, err
		}
	}
	message.Nonce = fmt.Sprintf("%d-%d", card.ID, card.Rev)
	id, err := p.config.Channels.Post(p.ctx, channel, message)
	if err == nil || !discord.FailureOf(err).InDoubt() {
		return store.MessageID(id), err
	}
	// Perhaps only the answer was lost. The same nonce finds that message,
	// where the card of a later rev would leave it behind with its controls.
	if err := discord.Sleep(p.ctx, p.config.FirstRetry); err != nil {
		return "", err
	}
	id, err = p.config.Channels.Post(p.ctx, channel, message)
	return store.MessageID(id), err
}

// retire takes the controls and the question off an old card. If Discord refuses,
// they stay, and pressing one is refused like any press from an earlier step.
func (p *Publisher) retire(pass context.Context, id store.DuelID, old store.OldCard) error {
	err := p.config.Channels.Edit(p.ctx, pass, string(old.Channel), string(old.Message), discord.Message{})
	p.count(err)
	if retryable(err) && !beyondEditing(err) {
		return err
	}
	return p.markRetired(id, old)
}

func (p *Publisher) count(err error) {
	switch {
	case errors.Is(err, context.Canceled):
	case retryable(err):
		p.config.Metrics.NoteCardRequest(metrics.Failed)
	case err != nil:
		p.config.Metrics.NoteCardRequest(metrics.Refused)
	default:
		p.config.Metrics.NoteCardRequest(metrics.OK)
	}
}

func retryable(err error) bool { return err != nil && discord.FailureOf(err).Retryable() }

func beyondEditing(err error) bool {
	switch discord.FailureOf(err).Code {
	case discord.CodeUnknownMessage, discord.CodeThreadArchived, discord.CodeTooManyOldEdits:
		return true
	}
	return false
}

func troubleOf(failure *discord.Failure) store.Trouble {
	switch failure.Code {
	case discord.CodeUnknownChannel, discord.CodeUnknownGuild:
		return duel.ChannelGone
	case discord.CodeThreadLocked, discord.CodeThreadArchived:
		return duel.ThreadLocked
	case discord.CodeAutoMod, discord.CodeLinkFilter:
		return duel.AutoMod
	}
	if failure.Status == http.StatusForbidden {
		return duel.NoPermission
	}
	return duel.Rejected
}

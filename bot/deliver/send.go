package deliver

import (
	"context"
	"errors"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// send empties a duel's outbox. An error is a retryable one. An edit that is still
// waiting when the pass ends is dropped, so that it cannot hold up the duel's next card.
func (p *Publisher) send(pass context.Context, id duel.ID) error {
	box, err := p.prepareOutbox(id)
	if err != nil || box.duel.Duel == nil {
		return err
	}
	if box.speeches != nil {
		return p.postSpeeches(*box.speeches)
	}
	if needsCard(box.duel) {
		if err := p.show(pass, &box); err != nil {
			return err
		}
	}
	if owesNote(box.duel) {
		if err := p.postNote(box.duel); err != nil {
			return err
		}
	}
	for _, old := range box.oldCards {
		if err := p.retireOldCard(pass, box.duel, old); err != nil {
			return err
		}
	}
	if box.messageOwingChart == "" {
		return nil
	}
	return p.addChart(pass, box)
}

// show sends a duel's card. It adds to the outbox what follows from that: cards that must shrink, and a chart.
func (p *Publisher) show(pass context.Context, box *outbox) error {
	next := box.card
	if box.duel.Data().WantThread {
		return p.openThread(next)
	}
	var message server.MessageID
	err := withOrWithoutPictures(box.rendered, func(rendered render.Message) (err error) {
		message, err = p.deliver(pass, next, rendered)
		return err
	})
	p.count(err)
	switch {
	case retryable(err):
		return err
	case err != nil:
		return p.noteRefusal(next.ID, err)
	}
	result, err := p.mark(next.ID, func(s *deliveryState) { next.markShown(s, message, p.config.Now()) })
	box.oldCards = result.oldCards
	if result.owesChart {
		box.messageOwingChart = message
	}
	return err
}

func (p *Publisher) noteRefusal(id duel.ID, cause error) error {
	p.config.Log.Warn("card refused; waiting for a press", "duel", id, "cause", cause)
	_, err := p.mark(id, func(s *deliveryState) { s.noteError(deliveryErrorOf(discord.FailureOf(cause))) })
	return err
}

// withOrWithoutPictures sends a message again without them, if it is refused.
// The bot may lack Attach Files in the channel, or Discord may not take a portrait's link.
func withOrWithoutPictures(message render.Message, send func(render.Message) error) error {
	err := send(message)
	if refused(err) && message.HasPictures() {
		return send(message.WithoutPictures())
	}
	return err
}

// deliver edits the card's message or, if it needs a new one or the old cannot be edited, posts one.
func (p *Publisher) deliver(
	pass context.Context, card outgoingCard, rendered render.Message,
) (server.MessageID, error) {
	if !card.isFresh {
		// An edit can carry the step's result, and so must not wait long for a route that is resting.
		wanted, cancel := context.WithTimeoutCause(pass, p.config.EditPatience, errEditsWait)
		defer cancel()
		err := p.edit(wanted, card.to, card.Message, rendered.OutgoingEdit())
		waitedInVain := errors.Is(context.Cause(wanted), errEditsWait) && card.hasNews
		if err == nil || !beyondEditing(err) && !waitedInVain {
			return card.Message, err
		}
	}
	if card.mayBeEditedLater {
		if _, err := p.markQuietly(card.ID, card.markPosting); err != nil {
			return "", err
		}
	}
	return p.post(card.to, card.nonce, rendered)
}

var errEditsWait = errors.New("edits in the channel must wait")

// edit changes a message. It waits out Discord's limit on edits of old messages,
// and returns that failure only if the wait would outlast EditPatience.
func (p *Publisher) edit(
	wanted context.Context, to discord.Destination, id server.MessageID, message discord.Message,
) error {
	giveUpAt := time.Now().Add(p.config.EditPatience)
	for {
		err := p.config.Channels.Edit(p.ctx, wanted, to, string(id), message)
		failure := discord.FailureOf(err)
		isShort := failure.RetryAfter > 0 && failure.RetryAfter <= time.Until(giveUpAt)
		if failure.Code != discord.CodeTooManyOldEdits || !isShort {
			return err
		}
		p.count(err)
		if err := discord.Sleep(wanted, failure.RetryAfter); err != nil {
			return err
		}
	}
}

func (p *Publisher) post(to discord.Destination, nonce string, rendered render.Message) (server.MessageID, error) {
	message := rendered.Outgoing()
	message.Nonce = nonce
	id, err := p.config.Channels.Post(p.ctx, to, message)
	if err == nil || !discord.FailureOf(err).InDoubt() {
		return server.MessageID(id), err
	}
	// Perhaps only the answer was lost. The same nonce finds that message,
	// where the card of a later rev would leave it behind with its controls.
	if err := discord.Sleep(p.ctx, p.config.FirstRetry); err != nil {
		return "", err
	}
	id, err = p.config.Channels.Post(p.ctx, to, message)
	return server.MessageID(id), err
}

// inChannel returns where one of a duel's messages goes.
func inChannel(channel server.ChannelID, d ledger.Loaded) discord.Destination {
	return discord.Destination{Channel: channel, Payer: d.CardPayer()}
}

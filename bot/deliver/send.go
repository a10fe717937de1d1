package deliver

import (
	"context"
	"errors"
	"net/http"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/metrics"
	"duelbot/bot/render"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// send empties a duel's outbox. An error is a retryable one. An edit that is still
// waiting when the pass ends is dropped, so that it cannot hold up the duel's next card.
func (p *Publisher) send(pass context.Context, id duel.ID) error {
	box, err := p.outboxOf(id)
	if err != nil || box.duel == nil {
		return err
	}
	if box.passage != nil {
		return p.postPassage(*box.passage)
	}
	if box.archive != nil {
		box.oldCards, err = p.show(pass, box.duel, *box.archive)
		if err != nil {
			return err
		}
	}
	if box.duel.OwesNote() {
		if err := p.postNote(box.duel); err != nil {
			return err
		}
	}
	for _, old := range box.oldCards {
		if err := p.retireOldCard(pass, id, old); err != nil {
			return err
		}
	}
	return nil
}

// show sends a duel's card, and returns those that must now shrink.
func (p *Publisher) show(pass context.Context, d *duel.Duel, archive duel.Archive) ([]duel.ReplacedCard, error) {
	card, err := d.Card(p.config.Now(), archive)
	if err != nil {
		return nil, err
	}
	if card.WantThread {
		return nil, p.openThread(card)
	}
	rendered, err := p.renderCard(card)
	if err != nil {
		return nil, err
	}
	var message server.MessageID
	err = withOrWithoutPictures(rendered, func(rendered render.Message) (err error) {
		message, err = p.deliver(pass, card, rendered)
		return err
	})
	p.count(err)
	switch {
	case retryable(err):
		return nil, err
	case err != nil:
		return nil, p.noteRefusal(card.ID, err)
	}
	return p.markShown(card, message)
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

func (p *Publisher) noteRefusal(id duel.ID, err error) error {
	p.config.Log.Warn("card refused; waiting for a press", "duel", id, "cause", err)
	return p.markTrouble(id, troubleOf(discord.FailureOf(err)))
}

// openThread moves a duel into a thread of its own. If Discord refuses the thread, is slow,
// or leaves it in doubt, the duel stays where it is, and its card says so.
func (p *Publisher) openThread(card duel.Card) error {
	// Saving the failure first means that a bot which is killed before it hears the answer asks for no second thread.
	if err := p.markWithoutThread(card.ID); err != nil {
		return err
	}
	thread, err := p.config.Channels.StartThread(p.ctx, string(card.Channel), render.ThreadName(card),
		p.config.EditPatience)
	p.count(err)
	if err != nil {
		p.config.Log.Warn("thread not opened; the duel stays in its channel", "duel", card.ID, "cause", err)
		return nil
	}
	return p.markThread(card.ID, server.ChannelID(thread))
}

// deliver edits the card's message or, if it needs a new one or the old cannot be edited, posts one.
func (p *Publisher) deliver(pass context.Context, card duel.Card, rendered render.Message) (server.MessageID, error) {
	if !card.Fresh {
		// An edit can carry the step's result, and so must not wait long for a route that is resting.
		wanted, cancel := context.WithTimeoutCause(pass, p.config.EditPatience, errEditsWait)
		defer cancel()
		err := p.edit(wanted, card.Channel, card.Message, rendered.OutgoingEdit())
		waitedInVain := errors.Is(context.Cause(wanted), errEditsWait) && card.HasNews
		if err == nil || !beyondEditing(err) && !waitedInVain {
			return card.Message, err
		}
	}
	if card.MayBeEditedLater {
		if err := p.markPosting(card); err != nil {
			return "", err
		}
	}
	return p.post(card.Channel, cardNonce(card), rendered)
}

var errEditsWait = errors.New("edits in the channel must wait")

// edit changes a message. It waits out Discord's limit on edits of old messages,
// and returns that failure only if the wait would outlast EditPatience.
func (p *Publisher) edit(
	wanted context.Context, channel server.ChannelID, id server.MessageID, message discord.Message,
) error {
	giveUpAt := time.Now().Add(p.config.EditPatience)
	for {
		err := p.config.Channels.Edit(p.ctx, wanted, string(channel), string(id), message)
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

func (p *Publisher) post(channel server.ChannelID, nonce string, rendered render.Message) (server.MessageID, error) {
	message := rendered.Outgoing()
	message.Nonce = nonce
	id, err := p.config.Channels.Post(p.ctx, string(channel), message)
	if err == nil || !discord.FailureOf(err).InDoubt() {
		return server.MessageID(id), err
	}
	// Perhaps only the answer was lost. The same nonce finds that message,
	// where the card of a later rev would leave it behind with its controls.
	if err := discord.Sleep(p.ctx, p.config.FirstRetry); err != nil {
		return "", err
	}
	id, err = p.config.Channels.Post(p.ctx, string(channel), message)
	return server.MessageID(id), err
}

// postNote tells the parent of a duel's own thread. If Discord refuses, the thread still has it all.
func (p *Publisher) postNote(d *duel.Duel) error {
	note, err := p.noteOf(d)
	if err != nil {
		return err
	}
	_, err = p.post(note.Parent, noteNonce(note), render.Note(note))
	p.count(err)
	if retryable(err) {
		return err
	}
	if err != nil {
		p.config.Log.Warn("note refused", "duel", note.ID, "cause", err)
	}
	return p.markPosted(note)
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

func refused(err error) bool { return err != nil && !retryable(err) }

// gone reports whether a request has failed because its message no longer exists.
func gone(err error) bool {
	switch discord.FailureOf(err).Code {
	case discord.CodeUnknownMessage, discord.CodeUnknownChannel, discord.CodeUnknownGuild:
		return true
	}
	return false
}

// beyondEditing reports whether a failed edit calls for a new message.
func beyondEditing(err error) bool {
	switch discord.FailureOf(err).Code {
	case discord.CodeUnknownMessage, discord.CodeThreadArchived, discord.CodeTooManyOldEdits:
		return true
	}
	return false
}

func troubleOf(failure *discord.Failure) duel.Trouble {
	switch failure.Code {
	case discord.CodeMissingAccess:
		return duel.NoAccess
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

package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"duelbot/bot/internal/discord"
	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/store"
)

const (
	// longestRetry keeps a card within ten seconds of Discord's recovery.
	longestRetry = 8 * time.Second
	longestHold  = 300 * time.Millisecond
)

// publisher sends whatever the database has that Discord has not yet been shown.
// Each duel has a goroutine for as long as it has something to send, so a stuck channel delays no other.
type publisher struct {
	*Bot
	ctx  context.Context
	stop context.CancelFunc

	mu sync.Mutex
	// active holds the duels being sent, each with a way to say that what it is sending is out of date.
	active map[store.DuelID]context.CancelFunc
	// idle is closed whenever active becomes empty.
	idle chan struct{}
	// answering holds a channel for each duel in which a press is being answered, closed once it has been.
	answering sync.Map
}

func newPublisher(b *Bot) *publisher {
	p := &publisher{Bot: b, active: map[store.DuelID]context.CancelFunc{}, idle: make(chan struct{})}
	p.ctx, p.stop = context.WithCancel(context.Background())
	close(p.idle)
	return p
}

// catchUp sends what an earlier run left unsent.
func (p *publisher) catchUp(ctx context.Context) error {
	ids, err := p.duels.Unshown(context.WithoutCancel(ctx))
	for _, id := range ids {
		p.wake(id)
	}
	return err
}

func (p *publisher) wake(id store.DuelID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.active) == 0 {
		p.idle = make(chan struct{})
	}
	if outdate, running := p.active[id]; running {
		outdate()
		return
	}
	p.metrics.cardsWaiting.Inc()
	go p.work(p.newPass(id), id)
}

// newPass returns a context that ends when the duel is next woken. The caller holds the lock.
func (p *publisher) newPass(id store.DuelID) (current context.Context) {
	current, p.active[id] = context.WithCancel(p.ctx)
	return current
}

// next returns a duel's next pass, or nil if it is done: the last did not fail, and nothing has changed since it began.
func (p *publisher) next(last context.Context, id store.DuelID, failed bool) context.Context {
	p.mu.Lock()
	defer p.mu.Unlock()
	again := failed || last.Err() != nil
	if p.active[id](); again && p.ctx.Err() == nil {
		return p.newPass(id)
	}
	p.metrics.cardsWaiting.Dec()
	if delete(p.active, id); len(p.active) == 0 {
		close(p.idle)
	}
	return nil
}

// holdFor has a duel's card wait a moment for the answer to a press. The presser
// then hears first, and the card lands below their panel, at the foot of the channel.
func (p *publisher) holdFor(id store.DuelID) (answered func()) {
	done := make(chan struct{})
	p.answering.Store(id, done)
	return func() {
		p.answering.CompareAndDelete(id, done)
		close(done)
	}
}

func (p *publisher) awaitAnswer(id store.DuelID) {
	held, _ := p.answering.Load(id)
	if done, is := held.(chan struct{}); is {
		select {
		case <-done:
		case <-time.After(longestHold):
		}
	}
}

func (p *publisher) whenIdle() <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.idle
}

// drain sends for a while longer, and then stops. Nothing may wake the publisher any more.
func (p *publisher) drain(patience time.Duration) {
	select {
	case <-p.whenIdle():
	case <-time.After(patience):
	}
	p.stop()
	<-p.whenIdle()
}

func (p *publisher) work(current context.Context, id store.DuelID) {
	for pause := p.env.firstRetry; current != nil; {
		p.awaitAnswer(id)
		err := recovering(func() error { return p.send(current, id) })
		if err != nil && !errors.Is(err, context.Canceled) {
			// After a 429 the route itself rests for as long as Discord asked.
			p.log.Warn("card not sent yet", "duel", id, "cause", err, "retry_in", pause)
			_ = discord.Sleep(p.ctx, pause)
			pause = min(2*pause, longestRetry)
		}
		current = p.next(current, id, err != nil)
	}
}

// send empties a duel's outbox. An error is one that may pass. An edit that is still
// waiting when current ends is dropped, so that it cannot hold up the duel's next card.
func (p *publisher) send(current context.Context, id store.DuelID) error {
	outbox, err := p.duels.Outbox(p.ctx, id)
	if err == nil && outbox.Card != nil {
		outbox.OldCards, err = p.show(current, outbox.Card)
	}
	for _, old := range outbox.OldCards {
		if err == nil {
			err = p.retire(current, id, old)
		}
	}
	return err
}

// show sends a card, and returns those that must now lose their controls.
func (p *publisher) show(current context.Context, card *duel.Card) ([]store.OldCard, error) {
	// What Discord has taken must be recorded, even if the bot is stopping.
	record := context.WithoutCancel(p.ctx)
	if card.WantThread {
		thread, err := p.client.StartThread(p.ctx, string(card.Channel), render.ThreadName(*card))
		if p.passing(err) {
			return nil, err
		}
		// If Discord refuses the thread, the duel stays in the channel.
		return nil, p.duels.MarkThread(record, card.ID, store.ChannelID(thread))
	}
	message, err := p.deliver(current, card)
	switch {
	case p.passing(err):
		return nil, err
	case err != nil:
		p.log.Warn("card refused; waiting for a press", "duel", card.ID, "cause", err)
		return nil, p.duels.MarkTrouble(record, card.ID, troubleOf(discord.FailureOf(err)))
	}
	return p.duels.MarkShown(record, card, message)
}

// deliver edits the card's message or, if it needs a new one or the old cannot be edited, posts one.
func (p *publisher) deliver(current context.Context, card *duel.Card) (store.MessageID, error) {
	message := outgoing(render.Card(*card))
	if !card.Fresh {
		err := p.client.Edit(p.ctx, current, string(card.Channel), string(card.Message), message)
		if err == nil || !beyondEditing(err) {
			return card.Message, err
		}
	}
	message.Nonce = fmt.Sprintf("%d-%d", card.ID, card.Rev)
	id, err := p.client.Post(p.ctx, string(card.Channel), message)
	// Only the answer may have been lost. The same nonce finds that message, where a later rev would leave it behind with its controls.
	if err != nil && discord.FailureOf(err).InDoubt() && discord.Sleep(p.ctx, p.env.firstRetry) == nil {
		id, err = p.client.Post(p.ctx, string(card.Channel), message)
	}
	return store.MessageID(id), err
}

// retire takes the controls and the question off an old card. If Discord refuses,
// they stay, and pressing one is refused like any press from an earlier step.
func (p *publisher) retire(current context.Context, id store.DuelID, old store.OldCard) error {
	err := p.client.Edit(p.ctx, current, string(old.Channel), string(old.Message), discord.Message{})
	if p.passing(err) && !beyondEditing(err) {
		return err
	}
	return p.duels.MarkRetired(context.WithoutCancel(p.ctx), id, old)
}

// passing counts a request, and reports whether it failed in a way that may pass.
func (p *publisher) passing(err error) bool {
	passing := err != nil && discord.FailureOf(err).Retryable()
	if !errors.Is(err, context.Canceled) {
		p.metrics.noteRequest(err, passing)
	}
	return passing
}

func beyondEditing(err error) bool {
	code := discord.FailureOf(err).Code
	return code == discord.CodeUnknownMessage || code == discord.CodeThreadArchived || code == discord.CodeTooManyOldEdits
}

func troubleOf(failure *discord.Failure) store.Trouble {
	switch code := failure.Code; {
	case code == discord.CodeUnknownChannel, code == discord.CodeUnknownGuild:
		return duel.ChannelGone
	case code == discord.CodeThreadLocked, code == discord.CodeThreadArchived:
		return duel.ThreadLocked
	case code == discord.CodeAutoMod, code == discord.CodeLinkFilter:
		return duel.AutoMod
	case failure.Status == http.StatusForbidden:
		return duel.NoPermission
	}
	return duel.Rejected
}

package panels

import (
	"context"

	"duelbot/bot/panics"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/rules/duel"
)

// progress is how far a duel has got. It is kept for a panel that is still on its way when the duel moves on.
type progress struct {
	// rev is that at which the duel last moved on.
	rev     int
	choices duel.ChoiceSeqs
}

// Wake says that a duel has moved on, so that any panel from before this rev is behind.
func (k *Keeper) Wake(id duel.ID, rev int) { k.advance(id, progress{rev: rev}) }

// NoteChoices says that choices were sealed. Only the panels that show them are edited, so nobody else can tell.
func (k *Keeper) NoteChoices(id duel.ID, choices duel.ChoiceSeqs) {
	k.advance(id, progress{choices: choices})
}

// advance keeps the greater of each number, since two commits can report in either order.
func (k *Keeper) advance(id duel.ID, to progress) {
	k.mu.Lock()
	defer k.mu.Unlock()
	known, _ := k.newest.Peek(id)
	known.rev = max(known.rev, to.rev)
	for seat, seq := range to.choices {
		known.choices[seat] = max(known.choices[seat], seq)
	}
	k.newest.Add(id, known)
	for _, p := range k.byDuel[id] {
		k.renewIfBehind(p)
	}
}

// renewal is an edit that brings a panel up to date.
type renewal struct {
	stop context.CancelFunc
	done <-chan struct{}
}

// renewIfBehind starts to bring a panel up to date, unless that is under way or has to wait. The caller holds the lock.
func (k *Keeper) renewIfBehind(p *panel) {
	newest, _ := k.newest.Peek(p.Duel)
	behind := p.Rev < newest.rev || p.MissesChoice(newest.choices) || p.overwritten
	mustWait := p.renewal != nil || k.answering[p.actor.ID] > 0
	if !behind || p.Asks || !p.Follows || mustWait || !k.reachable(p) {
		return
	}
	ctx, stop := context.WithCancel(k.ctx)
	p.renewal, p.overwritten = &renewal{stop: stop, done: ctx.Done()}, false
	from := p.PanelState
	k.inBackground(func() {
		defer stop()
		reached, renewed := k.renew(ctx, p, from)

		k.mu.Lock()
		defer k.mu.Unlock()
		p.renewal = nil
		switch {
		case p.dropped:
			return
		case renewed:
			p.PanelState = reached
		case ctx.Err() == nil:
			k.drop(p) // The member has dismissed it, most likely.
			return
		}
		k.renewIfBehind(p)
	})
}

// renew edits a panel, and returns its new state.
func (k *Keeper) renew(ctx context.Context, p *panel, from render.PanelState) (to render.PanelState, renewed bool) {
	var message render.Message
	err := panics.Catch(func() error {
		view, err := k.config.PanelSince(ctx, p.actor, from.Bookmark)
		if err == nil {
			message = card.Renewed(k.config.Language(), view, from)
		}
		return err
	})
	if err != nil {
		if ctx.Err() == nil {
			k.config.Log.Warn("panel not renewed", "duel", from.Duel, "cause", err)
		}
		return from, false
	}
	return *message.Panel, p.answer.Edit(ctx, message.Outgoing()) == nil
}

package panels

import (
	"context"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/panics"
	"duelbot/bot/internal/render"
	"duelbot/store"
)

// Wake says that a duel has moved on, so that any panel from before this rev is behind.
func (k *Keeper) Wake(id store.DuelID, rev int) {
	k.mu.Lock()
	defer k.mu.Unlock()
	known, _ := k.newest.Peek(id)
	k.newest.Add(id, max(known, rev))
	for _, p := range k.byDuel[id] {
		k.renewIfBehind(p)
	}
}

// renewIfBehind starts to bring a panel up to date, unless that is under way or has to wait. The caller holds the lock.
func (k *Keeper) renewIfBehind(p *panel) {
	newest, _ := k.newest.Peek(p.Duel)
	mustWait := p.stopRenewing != nil || k.answering[p.actor.ID] > 0
	if p.Rev >= newest || p.Asks || !p.Follows || mustWait || !k.reachable(p) {
		return
	}
	ctx, stop := context.WithCancel(k.ctx)
	p.stopRenewing = stop
	from := p.Bookmark
	k.inBackground(func() {
		defer stop()
		reached, renewed := k.renew(ctx, p, from)

		k.mu.Lock()
		defer k.mu.Unlock()
		p.stopRenewing = nil
		if !renewed || p.dropped {
			k.drop(p)
			return
		}
		p.Bookmark = reached
		k.renewIfBehind(p)
	})
}

// renew edits a panel, and returns how far it has got. A member can dismiss a panel, so a failed edit is no fault.
func (k *Keeper) renew(ctx context.Context, p *panel, from duel.Bookmark) (reached duel.Bookmark, renewed bool) {
	var message render.Message
	err := panics.Catch(func() error {
		view, err := k.config.PanelSince(ctx, p.actor, from)
		if err == nil {
			message = render.Panel(view)
		}
		return err
	})
	if err != nil {
		if ctx.Err() == nil {
			k.config.Log.Warn("panel not renewed", "duel", from.Duel, "cause", err)
		}
		return from, false
	}
	return message.Panel.Bookmark, p.answer.Edit(ctx, message.Outgoing()) == nil
}

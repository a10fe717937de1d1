package panels

import (
	"slices"
	"time"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/render"
	"duelbot/store"
)

// Turn is one interaction that is being answered. Until it ends, the member's
// panels are left alone, since the answer may be about to replace one.
type Turn struct {
	keeper  *Keeper
	actor   duel.Actor
	answer  Answer
	expires time.Time
}

// Begin notes that an interaction has arrived. Its turn must be ended.
func (k *Keeper) Begin(actor duel.Actor, answer Answer) Turn {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.answering[actor.ID]++
	actor.Person = duel.Person{ID: actor.ID} // A panel needs no names, so none lingers here.
	return Turn{keeper: k, actor: actor, answer: answer, expires: k.config.Now().Add(usableFor)}
}

// Keep notes that the answer was a new panel, and removes those that it replaces.
func (t Turn) Keep(keep render.Keep) { t.KeepInPlace(keep, 0) }

// KeepInPlace is Keep for an answer that has changed the pressed message, a panel of some duel, into the new one.
func (t Turn) KeepInPlace(keep render.Keep, pressed store.DuelID) {
	k := t.keeper
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, old := range slices.Clone(k.byMember[t.actor.ID]) {
		here := old.actor.Channel == t.actor.Channel
		switch {
		case here && old.Duel == pressed:
			// Discord does not say which message an answer became, so this is taken to be the one that was pressed.
			k.drop(old)
		case old.Duel == keep.Duel || here && old.Ended:
			k.remove(old)
		}
	}
	k.add(&panel{Keep: keep, actor: t.actor, answer: t.answer, expires: t.expires})
}

// remove deletes a panel's message. If that fails, it was dismissed, or stays as a restart would leave it.
// The caller holds the lock.
func (k *Keeper) remove(p *panel) {
	k.drop(p)
	if k.reachable(p) {
		k.inBackground(func() { _ = p.answer.Delete(k.ctx) })
	}
}

// End has the member's panels catch up with whatever has happened meanwhile.
func (t Turn) End() {
	k, member := t.keeper, t.actor.ID
	k.mu.Lock()
	defer k.mu.Unlock()
	k.answering[member]--
	if k.answering[member] == 0 {
		delete(k.answering, member)
	}
	for _, p := range k.byMember[member] {
		k.renewIfBehind(p)
	}
}

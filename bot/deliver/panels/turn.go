package panels

import (
	"slices"
	"time"

	"duelbot/bot/render"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Turn is one interaction that is being answered. Until it ends, the member's
// panels are left alone, since the answer may be about to replace one.
type Turn struct {
	keeper  *Keeper
	actor   server.Actor
	answer  Answer
	expires time.Time
}

// longestWait is how long an interaction waits for a renewal of its member's panel.
const longestWait = 300 * time.Millisecond

// Begin notes that an interaction has arrived. Its turn must be ended.
func (k *Keeper) Begin(actor server.Actor, answer Answer) Turn {
	actor.Person = server.Person{ID: actor.ID} // A panel needs no names, so none lingers here.
	turn := Turn{keeper: k, actor: actor, answer: answer, expires: k.config.Now().Add(usableFor)}
	// A renewal that landed after the answer would overwrite it.
	for _, underWay := range k.holdRenewals(actor.ID) {
		select {
		case <-underWay.done:
		case <-time.After(longestWait):
			underWay.stop()
		}
	}
	return turn
}

// holdRenewals lets no more renewals of a member's panels start, and returns those that have.
func (k *Keeper) holdRenewals(member server.MemberID) []*renewal {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.answering[member]++
	var underWay []*renewal
	for _, p := range k.byMember[member] {
		if p.renewal != nil {
			underWay = append(underWay, p.renewal)
		}
	}
	return underWay
}

// noDuel stands for a press that has changed no panel in place.
const noDuel duel.ID = 0

// Keep notes that the answer was a new panel, and removes those that it replaces.
func (t Turn) Keep(state render.PanelState) { t.keep(state, noDuel) }

// KeepInPlace is Keep for an answer that has changed the pressed message, a panel of some duel, into the new one.
func (t Turn) KeepInPlace(state render.PanelState, pressed duel.ID) { t.keep(state, pressed) }

func (t Turn) keep(state render.PanelState, pressed duel.ID) {
	k := t.keeper
	k.mu.Lock()
	defer k.mu.Unlock()
	fresh := &panel{PanelState: state, actor: t.actor, answer: t.answer, expires: t.expires}
	if newer := t.overtakenBy(state.Duel); newer != nil {
		// This answer is late, and may show a choice that has since been changed.
		if pressed == noDuel {
			k.remove(fresh)
		} else {
			newer.overwritten = true
		}
		return
	}
	for _, old := range slices.Clone(k.byMember[t.actor.ID]) {
		here := old.actor.Channel == t.actor.Channel
		switch {
		case here && old.Duel == pressed:
			// Discord does not say which message an answer became, so this is taken to be the one that was pressed.
			k.drop(old)
		case old.Duel == state.Duel || here && old.Ended:
			k.remove(old)
		}
	}
	k.add(fresh)
}

// overtakenBy returns the member's panel of a duel, if it answers a later press. The caller holds the lock.
func (t Turn) overtakenBy(id duel.ID) *panel {
	for _, p := range t.keeper.byMember[t.actor.ID] {
		if p.Duel == id && p.actor.Interaction.NewerThan(t.actor.Interaction) {
			return p
		}
	}
	return nil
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

package deliver

import (
	"time"

	"duelbot/rules/duel"
)

// Whoever presses is answered before any other work. They then hear first, and the card
// lands below their panel, at the foot of the channel. A slow answer holds up nothing for long.
const longestHold = 300 * time.Millisecond

// hold lasts while presses in one duel are being answered. It is under the publisher's lock.
type hold struct {
	presses    int
	afterwards []func()
	// tooLong runs from when the first work has to wait.
	tooLong *time.Timer
}

// HoldFor notes that a press in a duel is being answered.
func (p *Publisher) HoldFor(id duel.ID) (answered func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	h := p.holds[id]
	if h == nil {
		h = new(hold)
		p.holds[id] = h
	}
	h.presses++
	return func() {
		p.mu.Lock()
		h.presses--
		isLast := h.presses == 0
		p.mu.Unlock()
		if isLast {
			p.release(id, h)
		}
	}
}

// release ends a hold, unless it has ended already, and does the work that has waited.
func (p *Publisher) release(id duel.ID, h *hold) {
	p.mu.Lock()
	isCurrent := p.holds[id] == h
	if isCurrent {
		delete(p.holds, id)
	}
	p.mu.Unlock()
	if !isCurrent || h.tooLong == nil {
		return
	}
	h.tooLong.Stop()
	for _, work := range h.afterwards {
		work()
	}
}

// AfterAnswer does some work once all presses in the duel have been answered, or that has taken too long.
func (p *Publisher) AfterAnswer(id duel.ID, work func()) {
	p.mu.Lock()
	h := p.holds[id]
	if h == nil {
		p.mu.Unlock()
		work()
		return
	}
	defer p.mu.Unlock()
	h.afterwards = append(h.afterwards, work)
	if h.tooLong == nil {
		h.tooLong = time.AfterFunc(longestHold, func() { p.release(id, h) })
	}
}

// awaitAnswer is for a card that was on its way already when a press came.
func (p *Publisher) awaitAnswer(id duel.ID) {
	answered := make(chan struct{})
	p.AfterAnswer(id, func() { close(answered) })
	<-answered
}

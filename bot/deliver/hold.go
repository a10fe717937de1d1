package deliver

import (
	"sync"
	"time"

	"duelbot/rules/duel"
)

// Whoever presses is answered before any other work. They then hear first, and the card
// lands below their panel, at the foot of the channel. A slow answer holds up nothing for long.
const longestHold = 300 * time.Millisecond

// hold lasts while a press is being answered.
type hold struct {
	// afterwards is under the publisher's lock.
	afterwards []func()
}

// HoldFor notes that a press in a duel is being answered.
func (p *Publisher) HoldFor(id duel.ID) (answered func()) {
	h := new(hold)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.holds[id] = h
	return func() {
		p.mu.Lock()
		if p.holds[id] == h {
			delete(p.holds, id)
		}
		p.mu.Unlock()
		for _, work := range h.afterwards {
			work()
		}
	}
}

// AfterAnswer does some work once any press in the duel has been answered, or that has taken too long.
func (p *Publisher) AfterAnswer(id duel.ID, work func()) {
	p.mu.Lock()
	h := p.holds[id]
	if h == nil {
		p.mu.Unlock()
		work()
		return
	}
	defer p.mu.Unlock()
	once := sync.OnceFunc(work)
	tooLong := time.AfterFunc(longestHold, once)
	h.afterwards = append(h.afterwards, func() {
		tooLong.Stop()
		once()
	})
}

// awaitAnswer is for a card that was on its way already when a press came.
func (p *Publisher) awaitAnswer(id duel.ID) {
	answered := make(chan struct{})
	p.AfterAnswer(id, func() { close(answered) })
	<-answered
}

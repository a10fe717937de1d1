package share

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"duelbot/rules/server"
)

// Line has a few places, and gives each that comes free to whoever has had least lately:
// first to the quietest server, and within it to the quietest member.
type Line struct {
	usage *Usage

	mu      sync.Mutex
	free    int
	waiting map[queue][]ticket
	issued  int
}

// queue is the key of one payer's tickets with one handicap, which are called in order of arrival.
type queue struct {
	who      server.Payer
	handicap float64
}

type ticket struct {
	number int
	called chan struct{}
}

// NewLine returns a line with so many places. Its users add to the usage what they have had.
func NewLine(places int, usage *Usage) *Line { return &Line{usage: usage, free: places} }

// Enter waits for a place, which must be left again. Work with a handicap waits as if it had had that much more.
func (l *Line) Enter(ctx context.Context, who server.Payer, handicap float64) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	in := queue{who, handicap}
	own, mustWait := l.takeTicket(in)
	if !mustWait {
		return nil
	}
	select {
	case <-own.called:
		return nil
	case <-ctx.Done():
	}
	l.mu.Lock()
	wasWaiting := l.remove(in, own)
	l.mu.Unlock()
	if !wasWaiting {
		l.Leave() // It was called at the last moment.
	}
	return ctx.Err()
}

func (l *Line) takeTicket(in queue) (own ticket, mustWait bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.free > 0 {
		l.free--
		return ticket{}, false
	}
	if l.waiting == nil {
		l.waiting = map[queue][]ticket{}
	}
	l.issued++
	own = ticket{l.issued, make(chan struct{})}
	l.waiting[in] = append(l.waiting[in], own)
	return own, true
}

// remove reports whether the ticket was still waiting. The caller holds the lock.
func (l *Line) remove(in queue, own ticket) bool {
	at := slices.Index(l.waiting[in], own)
	if at < 0 {
		return false
	}
	if l.waiting[in] = slices.Delete(l.waiting[in], at, at+1); len(l.waiting[in]) == 0 {
		delete(l.waiting, in)
	}
	return true
}

// Leave gives up a place.
func (l *Line) Leave() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiting) == 0 {
		l.free++
		return
	}
	next := l.quietest()
	first := l.waiting[next][0]
	l.remove(next, first)
	close(first.called)
}

// quietest returns the queue that goes next. The caller holds the lock.
func (l *Line) quietest() queue {
	type rank struct {
		queue
		ofServer, ofMember float64
		number             int
	}
	ranks, now := make([]rank, 0, len(l.waiting)), time.Now()
	for in, tickets := range l.waiting {
		ofMember, ofServer := l.usage.of(in.who, now)
		// A member who spreads their work over many servers gets no more than in one.
		ofServer = max(ofServer, ofMember)
		ranks = append(ranks, rank{in, ofServer + in.handicap, ofMember + in.handicap, tickets[0].number})
	}
	return slices.MinFunc(ranks, func(a, b rank) int {
		return cmp.Or(cmp.Compare(a.ofServer, b.ofServer), cmp.Compare(a.ofMember, b.ofMember), a.number-b.number)
	}).queue
}

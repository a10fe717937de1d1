// Package panels keeps each member to one panel of a duel, and has that panel follow the duel.
// It holds the tokens of recent answers, in memory alone: losing them costs only that convenience.
package panels

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/stack"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

const (
	// usableFor leaves a margin, since Discord counts each use of an expired token towards a ban.
	usableFor = discord.TokenLife - 15*time.Second
	// mostKept is several times the panels that the fastest play can have within Discord's rate limit.
	mostKept = 4096
)

// Config is what a keeper works with.
type Config struct {
	Now      func() time.Time
	Log      *slog.Logger
	Language func() lang.Language
	// PanelSince returns the panel that takes the place of one with a bookmark.
	PanelSince func(context.Context, server.Actor, duel.Bookmark) (view.Panel, error)
}

// Answer is the way to a private message.
type Answer interface {
	Edit(context.Context, discord.Message) error
	Delete(context.Context) error
}

// Keeper knows the panels that members have in view.
type Keeper struct {
	config Config
	ctx    context.Context
	stop   context.CancelFunc
	work   sync.WaitGroup

	mu       sync.Mutex
	byDuel   index[duel.ID]
	byMember index[server.MemberID]
	byAge    *lru.Cache[*panel, struct{}]
	newest   *lru.Cache[duel.ID, progress]
	// answering counts each member's interactions that are under way, and requests the edits and deletions.
	answering map[server.MemberID]int
	requests  int
}

// panel is a private message that can still be reached.
type panel struct {
	render.PanelState
	actor   server.Actor
	answer  Answer
	expires time.Time
	// renewal is set while an edit of the panel is under way.
	renewal *renewal
	// overwritten is set if a late answer may have put older content in its place.
	overwritten bool
	dropped     bool
}

// index finds panels by a key. It holds no key without a panel.
type index[Key comparable] map[Key][]*panel

func (i index[Key]) add(key Key, p *panel) { i[key] = append(i[key], p) }

func (i index[Key]) remove(key Key, p *panel) {
	i[key] = slices.DeleteFunc(i[key], func(other *panel) bool { return other == p })
	if len(i[key]) == 0 {
		delete(i, key)
	}
}

// New returns a keeper that knows no panel yet.
func New(config Config) *Keeper {
	k := &Keeper{
		config:    config,
		byDuel:    index[duel.ID]{},
		byMember:  index[server.MemberID]{},
		answering: map[server.MemberID]int{},
	}
	// Making a cache fails only for a size below 1.
	k.byAge, _ = lru.New[*panel, struct{}](mostKept)
	k.newest, _ = lru.New[duel.ID, progress](mostKept)
	k.ctx, k.stop = context.WithCancel(context.Background())
	return k
}

// add starts to keep a panel, having let go of those that have expired or must make room. The caller holds the lock.
func (k *Keeper) add(p *panel) {
	for {
		oldest, _, exists := k.byAge.GetOldest()
		if !exists || k.reachable(oldest) && k.byAge.Len() < mostKept {
			break
		}
		k.drop(oldest)
	}
	k.byAge.Add(p, struct{}{})
	k.byDuel.add(p.Duel, p)
	k.byMember.add(p.actor.ID, p)
}

// drop forgets a panel, and leaves its message as it is. The caller holds the lock.
func (k *Keeper) drop(p *panel) {
	p.dropped = true
	if p.renewal != nil {
		p.renewal.stop()
	}
	k.byAge.Remove(p)
	k.byDuel.remove(p.Duel, p)
	k.byMember.remove(p.actor.ID, p)
}

func (k *Keeper) reachable(p *panel) bool { return k.config.Now().Before(p.expires) }

// inBackground makes a request, unless the keeper has stopped. The caller holds the lock.
func (k *Keeper) inBackground(request func()) {
	if k.ctx.Err() != nil {
		return
	}
	k.requests++
	k.work.Go(func() {
		stack.Grow()
		request()
		k.mu.Lock()
		defer k.mu.Unlock()
		k.requests--
	})
}

// Idle reports whether no interaction is being answered, and no panel changed.
func (k *Keeper) Idle() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return len(k.answering) == 0 && k.requests == 0
}

// Stop gives up the requests under way, and makes no more.
func (k *Keeper) Stop() {
	k.mu.Lock()
	k.stop()
	k.mu.Unlock()
	k.work.Wait()
}

// Package share divides the bot's time fairly, by member and by server, so that nobody's work slows another's.
package share

import (
	"sync"
	"time"

	"duelbot/rules/server"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// Allowance is how much working time someone gets: a Burst, and after that a Share of each second.
// The zero value is unlimited.
type Allowance struct {
	Burst time.Duration
	Share float64
}

// serverFactor is how many members' allowance a whole server has.
const serverFactor = 3

// Meter counts the time that each member's work takes, in whichever server, and that of each server.
type Meter struct {
	allowance Allowance
	now       func() time.Time
	members   *perKey[server.MemberID, rate.Limiter]
	servers   *perKey[server.GuildID, rate.Limiter]
}

// NewMeter returns a meter on which everyone has their whole allowance.
func NewMeter(allowance Allowance, now func() time.Time) *Meter {
	// A limiter's token is a microsecond of work.
	ofMembers := func(count int) func() *rate.Limiter {
		return func() *rate.Limiter {
			return rate.NewLimiter(rate.Limit(allowance.Share*1e6*float64(count)), int(allowance.Burst.Microseconds())*count)
		}
	}
	return &Meter{
		allowance: allowance, now: now,
		members: newPerKey[server.MemberID](ofMembers(1)), servers: newPerKey[server.GuildID](ofMembers(serverFactor)),
	}
}

// Wait returns how long it is until both the member and their server have time again, or 0.
func (m *Meter) Wait(who server.Member) time.Duration {
	if m.allowance == (Allowance{}) {
		return 0
	}
	var wait time.Duration
	for _, limiter := range m.limitersOf(who) {
		debt := -limiter.TokensAt(m.now())
		wait = max(wait, time.Duration(debt/float64(limiter.Limit())*float64(time.Second)))
	}
	return wait
}

// Charge counts work that began at some time and has just ended. One piece costs at most the burst.
func (m *Meter) Charge(who server.Member, began time.Time) {
	now := m.now()
	for _, limiter := range m.limitersOf(who) {
		limiter.ReserveN(now, int(min(now.Sub(began), m.allowance.Burst).Microseconds()))
	}
}

func (m *Meter) limitersOf(who server.Member) []*rate.Limiter {
	return []*rate.Limiter{m.members.of(who.ID), m.servers.of(who.Guild)}
}

// maxTracked is how many members, or servers, are tracked. One that is evicted starts with a full allowance.
const maxTracked = 1024

// perKey holds a value for each recently used key, and creates it on first use.
type perKey[Key comparable, Value any] struct {
	mu     sync.Mutex
	recent *lru.Cache[Key, *Value]
	create func() *Value
}

func newPerKey[Key comparable, Value any](create func() *Value) *perKey[Key, Value] {
	recent, _ := lru.New[Key, *Value](maxTracked) // It fails only for a size below 1.
	return &perKey[Key, Value]{recent: recent, create: create}
}

func (a *perKey[Key, Value]) of(key Key) *Value {
	a.mu.Lock()
	defer a.mu.Unlock()
	value, known := a.recent.Get(key)
	if !known {
		value = a.create()
		a.recent.Add(key, value)
	}
	return value
}

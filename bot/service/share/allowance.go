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
// The zero one is endless.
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
	members   *accounts[server.MemberID, rate.Limiter]
	servers   *accounts[server.GuildID, rate.Limiter]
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
		members: newAccounts[server.MemberID](ofMembers(1)), servers: newAccounts[server.GuildID](ofMembers(serverFactor)),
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

// remembered is how many members, or servers, are kept in mind. Whoever is forgotten starts afresh.
const remembered = 1024

// accounts holds something for each of those who were last at work.
type accounts[Key comparable, Account any] struct {
	mu     sync.Mutex
	recent *lru.Cache[Key, *Account]
	open   func() *Account
}

func newAccounts[Key comparable, Account any](open func() *Account) *accounts[Key, Account] {
	recent, _ := lru.New[Key, *Account](remembered) // It fails only for a size below 1.
	return &accounts[Key, Account]{recent: recent, open: open}
}

func (a *accounts[Key, Account]) of(key Key) *Account {
	a.mu.Lock()
	defer a.mu.Unlock()
	account, known := a.recent.Get(key)
	if !known {
		account = a.open()
		a.recent.Add(key, account)
	}
	return account
}

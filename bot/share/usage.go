package share

import (
	"math"
	"sync"
	"time"

	"duelbot/rules/server"
)

// halfLife is how soon a use counts for only half.
const halfLife = 4 * time.Second

// Usage counts how much of something each member, in whichever server, and each server has had lately.
type Usage struct {
	mu      sync.Mutex
	members *perKey[server.MemberHash, fadingCount]
	servers *perKey[server.GuildID, fadingCount]
}

type fadingCount struct {
	count float64
	at    time.Time
}

func (c *fadingCount) valueAt(now time.Time) float64 {
	if c == nil {
		return 0
	}
	return c.count * math.Exp2(-now.Sub(c.at).Seconds()/halfLife.Seconds())
}

// NewUsage returns one in which nobody has had anything.
func NewUsage() *Usage {
	zero := func() *fadingCount { return new(fadingCount) }
	return &Usage{members: newPerKey[server.MemberHash](zero), servers: newPerKey[server.GuildID](zero)}
}

// Add counts a use, and returns how much the member has now had lately.
func (u *Usage) Add(who server.Payer, amount float64) float64 {
	u.mu.Lock()
	defer u.mu.Unlock()
	now, ofMember := time.Now(), u.members.of(who.Member)
	for _, each := range []*fadingCount{ofMember, u.servers.of(who.Guild)} {
		each.count, each.at = each.valueAt(now)+amount, now
	}
	return ofMember.count
}

func (u *Usage) of(who server.Payer, now time.Time) (ofMember, ofServer float64) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.members.ifKnown(who.Member).valueAt(now), u.servers.ifKnown(who.Guild).valueAt(now)
}

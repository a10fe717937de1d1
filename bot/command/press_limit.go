package command

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"duelbot/rules/server"
)

// The limit on one member's commands and presses.
const (
	pressesPerSecond = 20
	PressBurst       = 300
)

// PressLimit keeps one member's script from crowding out everyone else.
type PressLimit struct {
	now      func() time.Time
	byMember *lru.Cache[server.MemberID, *rate.Limiter]
}

// NewPressLimit returns a limit that nobody has used yet.
func NewPressLimit(now func() time.Time) *PressLimit {
	byMember, _ := lru.New[server.MemberID, *rate.Limiter](remembered) // It fails only for a size below 1.
	return &PressLimit{now: now, byMember: byMember}
}

// Allow counts a member's command or press, and reports whether it is within the limit.
func (l *PressLimit) Allow(member server.MemberID) bool {
	limiter, known := l.byMember.Get(member)
	if !known {
		limiter = rate.NewLimiter(pressesPerSecond, PressBurst)
		l.byMember.Add(member, limiter)
	}
	return limiter.AllowN(l.now(), 1)
}

package standin

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// limit allows so many requests in a span of time.
type limit struct {
	requests int
	span     time.Duration
}

// Discord documents the global limit. It does not publish those of its routes, so these are as commonly reported.
var (
	globalLimit  = limit{50, time.Second}
	messageLimit = limit{5, 5 * time.Second}
	threadLimit  = limit{50, 5 * time.Minute}
)

// rateLimits is under the server's lock. It goes by the real clock, as the bot's pacing does.
type rateLimits struct {
	limited bool
	// lastSecond has the times of the requests that count towards the global limit.
	lastSecond []time.Time
	windows    map[string]window
}

// window is a route's count, which starts again at a time.
type window struct {
	used int
	ends time.Time
}

// LimitRates has the stand-in keep to Discord's global limit and to limits on each channel's routes, from now on.
func (s *Server) LimitRates() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rateLimits = rateLimits{limited: true, windows: map[string]window{}}
}

// count returns a 429 if a request is over a limit. It says in the header how much the route has left.
func (l *rateLimits) count(r Request, header http.Header) *Fault {
	if !l.limited || strings.Contains(r.Route, "_token}") {
		return nil
	}
	now := time.Now()
	l.lastSecond = slices.DeleteFunc(l.lastSecond, func(at time.Time) bool { return now.Sub(at) >= globalLimit.span })
	if len(l.lastSecond) >= globalLimit.requests {
		wait := l.lastSecond[0].Add(globalLimit.span).Sub(now)
		return &Fault{Status: http.StatusTooManyRequests, Global: true, RetryAfter: wait}
	}
	l.lastSecond = append(l.lastSecond, now)
	if r.Channel == "" {
		return nil
	}
	return l.countOnRoute(r, header, now)
}

func (l *rateLimits) countOnRoute(r Request, header http.Header, now time.Time) *Fault {
	key, allowed := r.Method+r.Route+r.Channel, messageLimit
	if strings.HasSuffix(r.Route, "/threads") {
		allowed = threadLimit
	}
	current := l.windows[key]
	if !now.Before(current.ends) {
		current = window{ends: now.Add(allowed.span)}
	}
	current.used++
	l.windows[key] = current
	wait := current.ends.Sub(now)
	header.Set("X-RateLimit-Remaining", fmt.Sprint(max(allowed.requests-current.used, 0)))
	header.Set("X-RateLimit-Reset-After", fmt.Sprint(wait.Seconds()))
	if current.used > allowed.requests {
		return &Fault{Status: http.StatusTooManyRequests, RetryAfter: wait}
	}
	return nil
}

package standin

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Fault is a way for a request to fail.
type Fault struct {
	// Status is the HTTP status, and Code Discord's own. Status 0 cuts the connection.
	Status, Code int
	RetryAfter   time.Duration
	Global       bool
	// NotJSON answers with a proxy's error page.
	NotJSON bool
	// TookEffect lets the request do its work, so that only the answer is lost.
	TookEffect bool
	// Hang withholds the answer until it is closed, or the client gives up.
	Hang <-chan struct{}
	// Spent, if set, is no failure: the request succeeds, and says that its route has no more for so long.
	Spent time.Duration

	// why is set for a violation, and says what the bot did wrong.
	why error
}

// SetFault has every request shown to a function, which returns how it fails, or nil. Nil ends that.
func (s *Server) SetFault(fault func(Request) *Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// violation is a refusal that only a fault in the bot can earn.
func violation(status, code int, why error) *Fault {
	return &Fault{Status: status, Code: code, why: why}
}

func invalidBody(why error) *Fault {
	if errors.Is(why, errLinkRefused) {
		return &Fault{Status: http.StatusBadRequest, Code: 50035}
	}
	return violation(http.StatusBadRequest, 50035, why)
}

func (f *Fault) body(header http.Header) []byte {
	if f.RetryAfter > 0 {
		header.Set("Retry-After", fmt.Sprint(f.RetryAfter.Seconds()))
	}
	if f.NotJSON {
		return []byte("<html>error</html>")
	}
	return encode(struct {
		Message    string  `json:"message"`
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after,omitempty"`
		Global     bool    `json:"global,omitempty"`
	}{http.StatusText(f.Status), f.Code, f.RetryAfter.Seconds(), f.Global})
}

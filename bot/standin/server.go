// Package standin is a Discord on loopback, REST and gateway, that a bot reaches
// through real discordgo. It refuses what Discord is documented to refuse, and
// can be told to fail as Discord does. It knows nothing of duelbot.
package standin

import (
	"context"
	"crypto/x509"
	"errors"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Token is the one bot token that a stand-in accepts.
const Token = "stand-in-token"

const applicationID = "100000000000000001"

// Config is how a stand-in behaves.
type Config struct {
	// Now is the clock by which callbacks are late and tokens expire. The default is time.Now.
	Now func() time.Time
	// Observe, if set, sees every REST request and the status of its answer.
	Observe func(request Request, status int)
	// Shards is how many the stand-in advises, and Concurrency how many may identify at once. The default is 1.
	Shards, Concurrency int
	// HeartbeatInterval is what Hello asks for. The default is Discord's 41.25 seconds.
	HeartbeatInterval time.Duration
	// IDsUsed skips so many ids, for a stand-in that carries on from an earlier one.
	IDsUsed uint64
	// LastMessage is what an interaction tells of its channel's last message.
	LastMessage LastMessage
	// TLS serves as Discord does: REST over HTTP/2, and the gateway over wss. See Server.Roots.
	TLS bool
	// Listener, if set, is served in place of a free loopback port.
	Listener net.Listener
}

// Server is a running stand-in.
type Server struct {
	config Config
	url    *url.URL
	http   *http.Server
	rest   restConns
	// certificate is nil without TLS.
	certificate *x509.Certificate

	mu sync.Mutex
	// changed is closed, and replaced, at every change.
	changed chan struct{}
	version int
	lastID  uint64

	members      []Member
	channels     map[string]*channel
	interactions map[string]*Interaction
	modals       map[modalKey]*Modal
	// locales has the language of each server that has set one.
	locales map[string]string
	// forgotten is set once tokens have been let go, after which an unknown one may be an expired one.
	forgotten  bool
	files      map[string]File
	fault      func(Request) *Fault
	violations []string
	rateLimits
	gateway
	application
}

// Start starts a stand-in on a free loopback port.
func Start(config Config) (_ *Server, err error) {
	listener := config.Listener
	if listener == nil {
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return nil, err
		}
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	config.Shards = max(config.Shards, 1)
	config.Concurrency = max(config.Concurrency, 1)
	s := &Server{
		config:       config,
		url:          &url.URL{Scheme: "http", Host: listener.Addr().String()},
		rest:         restConns{open: map[net.Conn]bool{}},
		changed:      make(chan struct{}),
		locales:      map[string]string{},
		lastID:       config.IDsUsed,
		channels:     map[string]*channel{},
		interactions: map[string]*Interaction{},
		modals:       map[modalKey]*Modal{},
		files:        map[string]File{},
		gateway:      newGateway(),
	}
	var lines net.Listener = lineListener{listener}
	if config.TLS {
		if lines, err = s.listenSecurely(lines); err != nil {
			return nil, errors.Join(err, listener.Close())
		}
	}
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second, ConnState: s.rest.track}
	go s.http.Serve(lines) //nolint:errcheck // Serve returns only when Close is called.
	return s, nil
}

// URL returns the address to give a bot as its api_url.
func (s *Server) URL() *url.URL { return new(*s.url) }

// Close stops the stand-in, and cuts every connection.
func (s *Server) Close() error {
	err := s.http.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	for conn := range s.conns {
		err = errors.Join(err, conn.Close())
	}
	return err
}

// unlockAndNotify ends a change made under the lock, and wakes whoever awaits one.
func (s *Server) unlockAndNotify() {
	s.version++
	close(s.changed)
	s.changed = make(chan struct{})
	s.mu.Unlock()
}

// Version returns a number that rises with every change.
func (s *Server) Version() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.version
}

// Await returns once the condition holds. The condition is tried again after every change.
func (s *Server) Await(ctx context.Context, condition func() bool) error {
	for {
		s.mu.Lock()
		changed := s.changed
		s.mu.Unlock()
		if condition() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// newID returns a snowflake, a millisecond after the last. Successive ones fall in successive shards.
func (s *Server) newID() string {
	s.lastID++
	return snowflake(s.lastID)
}

// snowflake returns the id of a thing made so many milliseconds after the stand-in's first.
func snowflake(milliseconds uint64) string {
	const base = 2e17 // An id has 18 digits, like Discord's.
	return strconv.FormatUint(base+(milliseconds<<shardShift), 10)
}

// Violations lists the requests that were refused as malformed or out of turn. A correct bot leaves it empty.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}

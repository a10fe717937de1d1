// Package standin is a Discord on loopback, REST and gateway, that a bot reaches
// through real discordgo. It refuses what Discord is documented to refuse, and
// can be told to fail as Discord does. It knows nothing of duelbot.
package standin

import (
	"context"
	"errors"
	"maps"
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
	// IDsUsed skips so many ids, for a stand-in that carries on from an earlier one.
	IDsUsed uint64
}

// Member is a user, who is in every server.
type Member struct {
	ID, Name string
	Bot      bool
	// Manager has Manage Server.
	Manager bool
	Roles   []string
}

// Channel is a channel or, with a parent, a thread. One without a server is a DM.
type Channel struct {
	ID, Guild, Parent, Name string
	// Denied holds the permissions that the bot lacks here.
	Denied           int64
	Archived, Locked bool
}

// Server is a running stand-in.
type Server struct {
	config Config
	url    *url.URL
	http   *http.Server

	mu sync.Mutex
	// changed is closed, and replaced, at every change.
	changed chan struct{}
	version int
	lastID  uint64

	members      []Member
	channels     map[string]*channel
	commands     []Command
	interactions map[string]*Interaction
	files        map[string]File
	fault        func(Request) *Fault
	violations   []string
	gateway
}

type channel struct {
	Channel
	messages []*Message
}

// Start starts a stand-in on a free loopback port.
func Start(config Config) (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	config.Shards, config.Concurrency = max(config.Shards, 1), max(config.Concurrency, 1)
	s := &Server{
		config: config, url: &url.URL{Scheme: "http", Host: listener.Addr().String()}, changed: make(chan struct{}),
		channels: map[string]*channel{}, interactions: map[string]*Interaction{}, files: map[string]File{},
		gateway: newGateway(), lastID: config.IDsUsed,
	}
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second}
	go s.http.Serve(listener) //nolint:errcheck // It ends with Close.
	return s, nil
}

// URL returns the address to give a bot as its api_url.
func (s *Server) URL() *url.URL { return new(*s.url) }

// Close stops the stand-in, and cuts every connection.
func (s *Server) Close() error {
	err := s.http.Close()
	defer s.lock()()
	for conn := range s.conns {
		err = errors.Join(err, conn.Close())
	}
	return err
}

// lock is for reading: defer s.lock()().
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// change is lock for writing, which wakes whoever awaits a change.
func (s *Server) change() (unlock func()) {
	s.mu.Lock()
	return func() {
		s.version++
		close(s.changed)
		s.changed = make(chan struct{})
		s.mu.Unlock()
	}
}

// Version returns a number that rises with every change.
func (s *Server) Version() int {
	defer s.lock()()
	return s.version
}

// Await returns once the condition holds. It is tried again after every change.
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

// newID returns a snowflake. Successive ones fall in successive shards.
func (s *Server) newID() string {
	s.lastID++
	return strconv.FormatUint(2e17+s.lastID<<22, 10)
}

// AddMember adds a member, and returns them with their id.
func (s *Server) AddMember(member Member) Member {
	defer s.change()()
	member.ID = s.newID()
	s.members = append(s.members, member)
	return member
}

// Members lists the members.
func (s *Server) Members() []Member {
	defer s.lock()()
	return slices.Clone(s.members)
}

// PutChannel adds a channel or, if it has an id, changes it.
func (s *Server) PutChannel(c Channel) Channel {
	defer s.change()()
	return s.putChannel(c)
}

func (s *Server) putChannel(c Channel) Channel {
	if c.ID == "" {
		c.ID = s.newID()
	}
	if s.channels[c.ID] == nil {
		s.channels[c.ID] = new(channel)
	}
	s.channels[c.ID].Channel = c
	return c
}

// DeleteChannel deletes a channel.
func (s *Server) DeleteChannel(id string) {
	defer s.change()()
	delete(s.channels, id)
}

// Channels lists the channels and threads, oldest first.
func (s *Server) Channels() (all []Channel) {
	defer s.lock()()
	for _, id := range slices.Sorted(maps.Keys(s.channels)) {
		all = append(all, s.channels[id].Channel)
	}
	return all
}

// Messages returns a channel as a member sees it. For "" that is what is public.
func (s *Server) Messages(channel, member string) (seen []Message) {
	defer s.lock()()
	if c := s.channels[channel]; c != nil {
		for _, m := range c.messages {
			if m.For == "" || m.For == member {
				seen = append(seen, *m)
			}
		}
	}
	return seen
}

// DeleteMessages deletes the messages that fit, as a moderator or a reload of the client would.
func (s *Server) DeleteMessages(fits func(Message) bool) {
	defer s.change()()
	for _, c := range s.channels {
		c.messages = slices.Clone(slices.DeleteFunc(c.messages, func(m *Message) bool { return fits(*m) }))
	}
}

// Violations lists the requests that were refused as malformed or out of turn. A correct bot leaves it empty.
func (s *Server) Violations() []string {
	defer s.lock()()
	return slices.Clone(s.violations)
}

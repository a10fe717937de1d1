package standin

import (
	"fmt"
	"slices"
)

// GatewayFault is a way for a connection to go wrong. The zero value is none.
type GatewayFault struct {
	// Op is a frame to send, and Close a close code; -1 cuts the connection without one.
	Op, Close int
	// Silent lets nothing more pass either way, and does not tell the bot. A handshake goes unanswered.
	Silent bool
	// AfterReady lets a handshake succeed first.
	AfterReady bool
}

func (f GatewayFault) inflict(conn *connection) {
	if f.Silent {
		silence(conn.NetConn())
	}
	if f.Op != 0 {
		conn.send(encode(frame{Op: f.Op, Data: []byte("false")}))
	}
	if f.Close != 0 {
		conn.closeWith(f.Close)
	}
}

// SetGatewayFault has every handshake shown to a function, which returns how it goes.
// The function runs under the server's lock, so it must not call the server.
func (s *Server) SetGatewayFault(fault func(Handshake) GatewayFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gatewayFault = fault
}

// Disrupt inflicts a fault on a shard's connection now.
func (s *Server) Disrupt(shard int, fault GatewayFault) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	session := s.sessions[shard]
	if session == nil || session.conn == nil {
		return
	}
	fault.inflict(session.conn)
	session.conn = nil
	if fault.Op == OpInvalid {
		delete(s.sessions, shard)
	}
}

// Connected counts the shards that can be sent an event now.
func (s *Server) Connected() (shards int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, session := range s.sessions {
		if session.conn != nil {
			shards++
		}
	}
	return shards
}

// Handshakes lists every Identify and Resume so far.
func (s *Server) Handshakes() []Handshake {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.handshakes)
}

// Heartbeats counts the heartbeats so far.
func (s *Server) Heartbeats() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.heartbeats
}

// SetIdentifiesLeft sets how many of the day's Identifies remain.
func (s *Server) SetIdentifiesLeft(left int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.identifiesUsed = dailyIdentifies - left
}

// AddGuild adds a server with the bot in it, and returns its id.
func (s *Server) AddGuild() string {
	s.mu.Lock()
	id := s.newID()
	s.mu.Unlock()
	s.SetGuild(id, Present)
	return id
}

// Presence is how the bot stands with a server.
type Presence int

// The presences. An unavailable server is in an outage, and still has the bot.
const (
	Present Presence = iota
	Unavailable
	Removed
)

// SetGuild changes how the bot stands with a server, and tells the bot.
func (s *Server) SetGuild(id string, presence Presence) {
	s.mu.Lock()
	if presence == Removed {
		delete(s.guilds, id)
	} else {
		s.guilds[id] = true
	}
	s.mu.Unlock()
	event := "GUILD_DELETE"
	if presence == Present {
		event = "GUILD_CREATE"
	}
	s.Dispatch(id, event, fmt.Appendf(nil, `{"id":%q,"unavailable":%t}`, id, presence == Unavailable))
}

package standin

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// Handshake is an Identify or a Resume that the gateway received.
type Handshake struct {
	Resume  bool
	Shard   int
	Intents int
	At      time.Time
}

// closeBadToken is the close code for a handshake that fails to authenticate.
const closeBadToken = 4004

func (s *Server) handshake(conn *connection, received frame) {
	hello := struct {
		Token   string `json:"token"`
		Session string `json:"session_id"`
		Shard   [2]int `json:"shard"`
		Intents int    `json:"intents"`
	}{Shard: [2]int{0, 1}}
	err := json.Unmarshal(received.Data, &hello)
	if err != nil || strings.TrimPrefix(hello.Token, "Bot ") != Token {
		conn.closeWith(closeBadToken)
		return
	}
	s.mu.Lock()
	defer s.unlockAndNotify()
	handshake := Handshake{Resume: received.Op == opResume, Shard: hello.Shard[0], Intents: hello.Intents, At: time.Now()}
	var resumed *session
	for shard, session := range s.sessions {
		if handshake.Resume && session.id == hello.Session {
			handshake.Shard = shard
			resumed = session
		}
	}
	s.handshakes = append(s.handshakes, handshake)
	if !handshake.Resume {
		s.identifiesUsed++
	}
	var fault GatewayFault
	if s.gatewayFault != nil {
		fault = s.gatewayFault(handshake)
	}
	switch {
	case fault != GatewayFault{} && !fault.AfterReady:
		// The fault takes the place of an answer.
	case handshake.Resume && resumed == nil:
		fault = GatewayFault{Op: OpInvalid}
	case handshake.Resume:
		resumed.resume(conn)
	default:
		s.identify(conn, hello.Shard[0], hello.Shard[1])
	}
	fault.inflict(conn)
}

// resume moves the session to a new connection, and sends the events that it missed.
func (s *session) resume(conn *connection) {
	for _, missed := range s.missed {
		conn.send(missed)
	}
	conn.send(s.next("RESUMED", []byte(`{}`)))
	s.conn = conn
	s.missed = nil
}

func (s *Server) identify(conn *connection, shard, shards int) {
	type guild struct {
		ID          string `json:"id"`
		Unavailable bool   `json:"unavailable"`
	}
	guilds := []guild{}
	for id := range s.guilds {
		if shardOf(id, shards) == shard {
			guilds = append(guilds, guild{ID: id, Unavailable: true})
		}
	}
	fresh := &session{id: s.newID(), shards: shards, conn: conn}
	s.sessions[shard] = fresh
	ready := fmt.Sprintf(`{"v":9,"session_id":%q,"user":{"id":%q,"bot":true},"application":{"id":%q},"guilds":%s}`,
		fresh.id, applicationID, applicationID, encode(guilds))
	conn.send(fresh.next("READY", []byte(ready)))
}

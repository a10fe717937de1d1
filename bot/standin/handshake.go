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
	// AtResumeURL is set if it came to the resume_gateway_url of READY.
	AtResumeURL bool
}

// The close codes for a handshake that fails to authenticate, and for a Resume after an event that was never sent.
const (
	closeBadToken        = 4004
	closeInvalidSequence = 4007
)

// greeting is the data of an Identify or a Resume.
type greeting struct {
	Token    string `json:"token"`
	Session  string `json:"session_id"`
	Seq      int    `json:"seq"`
	Shard    [2]int `json:"shard"`
	Intents  int    `json:"intents"`
	Compress bool   `json:"compress"`
}

func (s *Server) handshake(conn *connection, received frame) {
	hello := greeting{Shard: [2]int{0, 1}}
	err := json.Unmarshal(received.Data, &hello)
	if err != nil || strings.TrimPrefix(hello.Token, "Bot ") != Token {
		conn.closeWith(closeBadToken)
		return
	}
	s.mu.Lock()
	defer s.unlockAndNotify()
	handshake := Handshake{Resume: received.Op == opResume, Shard: hello.Shard[0], Intents: hello.Intents, At: time.Now()}
	handshake.AtResumeURL = conn.atResumeURL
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
	case handshake.Resume && (resumed == nil || hello.Seq < resumed.forgotten()):
		fault = GatewayFault{Op: OpInvalid}
	case handshake.Resume && hello.Seq > resumed.seq:
		fault = GatewayFault{Close: closeInvalidSequence}
	case handshake.Resume:
		resumed.resume(conn, hello.Seq)
	default:
		s.identify(conn, hello)
	}
	fault.inflict(conn)
}

func (s *Server) identify(conn *connection, hello greeting) {
	shard, shards := hello.Shard[0], hello.Shard[1]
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
	fresh := &session{id: s.newID(), shards: shards, conn: conn, latest: conn}
	s.sessions[shard] = fresh
	ready := fmt.Sprintf(`{"v":9,"session_id":%q,"user":{"id":%q,"bot":true},"application":{"id":%q},"guilds":%s,`+
		`"resume_gateway_url":%q}`, fresh.id, applicationID, applicationID, encode(guilds), s.socketURL(resumePath))
	send := conn.send
	if hello.Compress {
		send = conn.sendCompressed
	}
	send(fresh.next("READY", []byte(ready)))
}

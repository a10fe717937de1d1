package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch  = 0
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
	// OpReconnect asks a bot to resume on a new connection, and OpInvalid tells it that its session is gone.
	OpReconnect = 7
	OpInvalid   = 9
	opHello     = 10
	// OpAck answers a heartbeat.
	OpAck = 11
)

const dailyIdentifies = 1000

// gateway is the server's part that the websockets need. It is under the server's lock.
type gateway struct {
	conns    map[*connection]bool
	sessions map[int]*session
	// guilds holds the servers that the bot is in.
	guilds     map[string]bool
	trouble    func(Handshake) GatewayFault
	handshakes []Handshake
	// used is how many of the day's Identifies are gone.
	used int
}

func newGateway() gateway {
	return gateway{conns: map[*connection]bool{}, sessions: map[int]*session{}, guilds: map[string]bool{}}
}

// session is a shard's stream of events, which outlives a connection.
type session struct {
	id     string
	shards int
	seq    int
	conn   *connection
	// missed holds the events that came while there was no connection.
	missed [][]byte
}

type connection struct {
	*websocket.Conn
	writing sync.Mutex
}

// send ignores errors: the reading side notices a broken connection, and cleans up.
func (c *connection) send(frame []byte) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.WriteMessage(websocket.TextMessage, frame)
}

func (c *connection) closeWith(code int) {
	if code > 0 {
		_ = c.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	}
	_ = c.Close()
}

type frame struct {
	Op   int             `json:"op"`
	Type string          `json:"t,omitempty"`
	Seq  int             `json:"s,omitempty"`
	Data json.RawMessage `json:"d"`
}

func (s *session) next(event string, data []byte) []byte {
	s.seq++
	return encode(frame{opDispatch, event, s.seq, data})
}

// Handshake is an Identify or a Resume that the gateway received.
type Handshake struct {
	Resume  bool
	Shard   int
	Intents int
	At      time.Time
}

func (s *Server) gatewayInfo(Request) ([]byte, *Fault) {
	return fmt.Appendf(nil, `{"url":"ws://%s/gateway","shards":%d,"session_start_limit":{"total":%d,"remaining":%d,"reset_after":3600000,"max_concurrency":%d}}`,
		s.url.Host, s.config.Shards, dailyIdentifies, dailyIdentifies-s.used, s.config.Concurrency), nil
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	conn := &connection{Conn: socket}
	s.mu.Lock()
	s.conns[conn] = true
	s.mu.Unlock()
	conn.send(encode(frame{Op: opHello, Data: []byte(`{"heartbeat_interval":41250}`)}))
	for err == nil {
		var received frame
		switch err = conn.ReadJSON(&received); {
		case err != nil:
		case received.Op == opHeartbeat:
			conn.send(encode(frame{Op: OpAck}))
		case received.Op == opIdentify || received.Op == opResume:
			s.handshake(conn, received)
		}
	}
	conn.closeWith(0)
	defer s.change()()
	delete(s.conns, conn)
	for shard, session := range s.sessions {
		if session.conn != conn {
			continue
		}
		if session.conn = nil; websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			delete(s.sessions, shard)
		}
	}
}

func (s *Server) handshake(conn *connection, received frame) {
	hello := struct {
		Token   string `json:"token"`
		Session string `json:"session_id"`
		Shard   [2]int `json:"shard"`
		Intents int    `json:"intents"`
	}{Shard: [2]int{0, 1}}
	if json.Unmarshal(received.Data, &hello) != nil || hello.Token != "Bot "+Token && hello.Token != Token {
		conn.closeWith(4004)
		return
	}
	defer s.change()()
	handshake := Handshake{received.Op == opResume, hello.Shard[0], hello.Intents, time.Now()}
	var resumed *session
	for shard, session := range s.sessions {
		if handshake.Resume && session.id == hello.Session {
			handshake.Shard, resumed = shard, session
		}
	}
	if s.handshakes = append(s.handshakes, handshake); !handshake.Resume {
		s.used++
	}
	var fault GatewayFault
	if s.trouble != nil {
		fault = s.trouble(handshake)
	}
	switch {
	case fault != GatewayFault{} && !fault.AfterReady:
	case handshake.Resume && resumed == nil:
		fault = GatewayFault{Op: OpInvalid}
	case handshake.Resume:
		for _, missed := range append(resumed.missed, resumed.next("RESUMED", []byte(`{}`))) {
			conn.send(missed)
		}
		resumed.conn, resumed.missed = conn, nil
	default:
		s.identify(conn, hello.Shard[0], hello.Shard[1])
	}
	fault.inflict(conn)
}

func (s *Server) identify(conn *connection, shard, shards int) {
	type guild struct {
		ID          string `json:"id"`
		Unavailable bool   `json:"unavailable"`
	}
	guilds := []guild{}
	for id := range s.guilds {
		if shardOf(id, shards) == shard {
			guilds = append(guilds, guild{id, true})
		}
	}
	fresh := &session{id: s.newID(), shards: shards, conn: conn}
	s.sessions[shard] = fresh
	conn.send(fresh.next("READY", fmt.Appendf(nil, `{"v":9,"session_id":%q,"user":{"id":%q,"bot":true},"application":{"id":%[2]q},"guilds":%s}`,
		fresh.id, applicationID, encode(guilds))))
}

func shardOf(guild string, shards int) int {
	number, _ := strconv.ParseUint(guild, 10, 64) // A DM has no server, and goes to shard 0.
	return int(number >> 22 % uint64(shards))
}

// Dispatch sends any event, as JSON, to a server's shard.
func (s *Server) Dispatch(guild, event string, data []byte) {
	s.mu.Lock()
	for shard, session := range s.sessions {
		if shardOf(guild, session.shards) != shard {
			continue
		}
		frame := session.next(event, data)
		if conn := session.conn; conn != nil {
			defer conn.send(frame) // After the unlock: a bot that reads slowly must not hold up the REST side.
		} else {
			session.missed = append(session.missed, frame)
		}
	}
	s.mu.Unlock()
}

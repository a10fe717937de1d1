package standin

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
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
	guilds       map[string]bool
	gatewayFault func(Handshake) GatewayFault
	handshakes   []Handshake
	heartbeats   int
	// During an outage, heldHandshakes has those that await their answers.
	outage         bool
	heldHandshakes []func()
	withholdsAcks  bool
	// identifiesUsed is how many of the day's Identifies are gone.
	identifiesUsed int
}

func newGateway() gateway {
	return gateway{conns: map[*connection]bool{}, sessions: map[int]*session{}, guilds: map[string]bool{}}
}

type connection struct {
	*websocket.Conn
	writing sync.Mutex
	// atResumeURL is set if the bot dialled the address that READY gave for resuming.
	atResumeURL bool
}

// send ignores errors: the reading side notices a broken connection, and cleans up.
func (c *connection) send(frame []byte) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.WriteMessage(websocket.TextMessage, frame)
}

// sendCompressed sends a frame as Discord does a large one to a bot that asks for compression.
func (c *connection) sendCompressed(frame []byte) {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(frame) // A buffer takes everything.
	_ = packer.Close()
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.WriteMessage(websocket.BinaryMessage, packed.Bytes())
}

// closeWith cuts the connection. With a code above 0 it sends that instead, and leaves the bot
// time to close in turn, since the bot's code decides whether its session lives on.
func (c *connection) closeWith(code int) {
	if code <= 0 {
		_ = c.Close()
		return
	}
	deadline := time.Now().Add(5 * time.Second)
	_ = c.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), deadline)
	_ = c.NetConn().SetReadDeadline(deadline)
}

type frame struct {
	Op   int             `json:"op"`
	Type string          `json:"t,omitempty"`
	Seq  int             `json:"s,omitempty"`
	Data json.RawMessage `json:"d"`
}

// resumePath is where READY tells a bot to resume.
const resumePath = "/gateway/resume"

func (s *Server) socketURL(path string) string {
	return strings.Replace(s.url.Scheme, "http", "ws", 1) + "://" + s.url.Host + path
}

func (s *Server) gatewayInfo(Request) ([]byte, *Fault) {
	limit := fmt.Sprintf(`{"total":%d,"remaining":%d,"reset_after":3600000,"max_concurrency":%d}`,
		dailyIdentifies, dailyIdentifies-s.identifiesUsed, s.config.Concurrency)
	info := fmt.Sprintf(`{"url":%q,"shards":%d,"session_start_limit":%s}`,
		s.socketURL("/gateway"), s.config.Shards, limit)
	return []byte(info), nil
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	conn := &connection{Conn: socket, atResumeURL: strings.HasPrefix(r.URL.Path, resumePath)}
	s.mu.Lock()
	s.conns[conn] = true
	s.mu.Unlock()
	interval := cmp.Or(s.config.HeartbeatInterval, 41250*time.Millisecond)
	conn.send(encode(frame{Op: opHello, Data: fmt.Appendf(nil, `{"heartbeat_interval":%d}`, interval.Milliseconds())}))
	err = s.answerFrames(conn)
	conn.closeWith(0)
	s.disconnect(conn, err)
}

// answerFrames returns the error that ended the connection.
func (s *Server) answerFrames(conn *connection) error {
	for {
		var received frame
		if err := conn.ReadJSON(&received); err != nil {
			return err
		}
		switch received.Op {
		case opHeartbeat:
			s.answerHeartbeat(conn)
		case opIdentify, opResume:
			if answer := func() { s.handshake(conn, received) }; !s.holdDuringOutage(answer) {
				answer()
			}
		}
	}
}

func (s *Server) answerHeartbeat(conn *connection) {
	s.mu.Lock()
	s.heartbeats++
	withheld := s.withholdsAcks
	s.mu.Unlock()
	if !withheld {
		conn.send(encode(frame{Op: OpAck}))
	}
}

// disconnect forgets a connection. Its session can be resumed unless the bot closed it normally, as on Discord.
func (s *Server) disconnect(conn *connection, cause error) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	delete(s.conns, conn)
	for shard, session := range s.sessions {
		if session.latest != conn {
			continue
		}
		session.conn = nil
		if websocket.IsCloseError(cause, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			delete(s.sessions, shard)
		}
	}
}

// shardShift is how many of a snowflake's low bits Discord ignores when it picks a shard.
const shardShift = 22

func shardOf(guild string, shards int) int {
	number, _ := strconv.ParseUint(guild, 10, 64) // A DM has no server, and goes to shard 0.
	return int((number >> shardShift) % uint64(shards))
}

// Dispatch sends any event, as JSON, to a server's shard.
func (s *Server) Dispatch(guild, event string, data []byte) {
	type delivery struct {
		conn  *connection
		frame []byte
	}
	var deliveries []delivery
	s.mu.Lock()
	for shard, session := range s.sessions {
		if shardOf(guild, session.shards) != shard {
			continue
		}
		frame := session.next(event, data)
		if session.conn != nil {
			deliveries = append(deliveries, delivery{session.conn, frame})
		}
	}
	s.mu.Unlock()
	// Frames are sent outside the lock, so that a bot that reads slowly does not hold up the REST side.
	for _, d := range deliveries {
		d.conn.send(d.frame)
	}
}

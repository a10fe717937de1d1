package standin

import "fmt"

// replayable is how many of the events that it has sent a session can send again.
const replayable = 128

// session is a shard's stream of events, which outlives a connection.
type session struct {
	id     string
	shards int
	seq    int
	// conn is nil while events cannot be sent. latest stays set, since the bot may yet close it and forfeit the session.
	conn, latest *connection
	// recent holds the last events up to seq, with all that came while there was no connection.
	recent [][]byte
}

// next numbers an event, and returns its frame.
func (s *session) next(event string, data []byte) []byte {
	s.seq++
	numbered := fmt.Appendf(nil, `{"op":%d,"t":%q,"s":%d,"d":%s}`, opDispatch, event, s.seq, data)
	s.recent = append(s.recent, numbered)
	if s.conn != nil {
		s.recent = s.recent[max(len(s.recent)-replayable, 0):]
	}
	return numbered
}

// forgotten returns the number of the last event that cannot be sent again.
func (s *session) forgotten() int { return s.seq - len(s.recent) }

// resume moves the session to a new connection, and sends the events after the last that the bot has seen.
func (s *session) resume(conn *connection, seen int) {
	for _, missed := range s.recent[seen-s.forgotten():] {
		conn.send(missed)
	}
	s.conn, s.latest = conn, conn
	conn.send(s.next("RESUMED", []byte(`{}`)))
}

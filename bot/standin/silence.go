package standin

import (
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
)

// line is a connection that can go silent, as when a router forgets it: nothing passes, and neither end is told.
type line struct {
	net.Conn
	silent atomic.Bool
}

func (l *line) Read(data []byte) (int, error) {
	for {
		read, err := l.Conn.Read(data)
		if !l.silent.Load() {
			return read, err
		}
		if err != nil {
			return 0, err
		}
	}
}

func (l *line) Write(data []byte) (int, error) {
	if l.silent.Load() {
		return len(data), nil
	}
	return l.Conn.Write(data)
}

// lineListener makes a line of every connection.
type lineListener struct{ net.Listener }

func (l lineListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &line{Conn: conn}, nil
}

func silence(conn net.Conn) {
	switch conn := conn.(type) {
	case *tls.Conn:
		silence(conn.NetConn())
	case *line:
		conn.silent.Store(true)
	}
}

// restConns is the open connections that have not become websockets.
// It has a lock of its own, since net/http reports on them while it holds locks too.
type restConns struct {
	mu   sync.Mutex
	open map[net.Conn]bool
}

func (c *restConns) track(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch state {
	case http.StateNew:
		c.open[conn] = true
	case http.StateHijacked, http.StateClosed:
		delete(c.open, conn)
	}
}

// SilenceREST drops the open REST connections without telling the bot. New ones work.
func (s *Server) SilenceREST() {
	s.rest.mu.Lock()
	defer s.rest.mu.Unlock()
	for conn := range s.rest.open {
		silence(conn)
	}
}

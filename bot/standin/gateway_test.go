package standin

import (
	"crypto/tls"
	"fmt"
	"net/http"
	"testing"

	"github.com/gorilla/websocket"
)

func startSecure(t *testing.T) *Server {
	t.Helper()
	s, err := Start(Config{TLS: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// greet opens a gateway connection, and returns the first frame that answers a handshake.
func greet(t *testing.T, s *Server, op int, hello greeting) (*websocket.Conn, frame) {
	t.Helper()
	dialer := websocket.Dialer{TLSClientConfig: &tls.Config{RootCAs: s.Roots()}}
	conn, response, err := dialer.Dial(s.socketURL("/gateway/"), nil)
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	t.Cleanup(func() { _ = conn.Close() })
	hello.Token, hello.Shard = Token, [2]int{0, 1}
	var answer frame
	for _, err := range []error{conn.ReadJSON(new(frame)), conn.WriteJSON(frame{Op: op, Data: encode(hello)}), conn.ReadJSON(&answer)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return conn, answer
}

func TestRESTOverTLSIsHTTP2(t *testing.T) {
	s := startSecure(t)
	client := http.Client{Transport: &http.Transport{ForceAttemptHTTP2: true, TLSClientConfig: &tls.Config{RootCAs: s.Roots()}}}
	response, err := client.Get(s.URL().String() + "/api/v9/gateway")
	if err != nil {
		t.Fatal(err)
	}
	if _ = response.Body.Close(); response.ProtoMajor != 2 || response.StatusCode != http.StatusOK {
		t.Errorf("%s %s", response.Proto, response.Status)
	}
}

func TestANormalCloseForfeitsTheSession(t *testing.T) {
	for code, want := range map[int]int{1000: OpInvalid, 1001: OpInvalid, 1012: opDispatch} {
		for _, first := range []GatewayFault{{Close: 4000}, {Op: OpReconnect}} {
			t.Run(fmt.Sprint(code, " after ", first), func(t *testing.T) {
				s := startSecure(t)
				conn, ready := greet(t, s, opIdentify, greeting{})
				s.mu.Lock()
				id := s.sessions[0].id
				s.mu.Unlock()
				s.Disrupt(0, first)
				if err := conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")); err != nil {
					t.Fatal(err)
				}
				if err := s.Await(t.Context(), func() bool {
					s.mu.Lock()
					defer s.mu.Unlock()
					return len(s.conns) == 0
				}); err != nil {
					t.Fatal(err)
				}
				if _, answer := greet(t, s, opResume, greeting{Session: id, Seq: ready.Seq}); answer.Op != want {
					t.Errorf("op %d, want %d", answer.Op, want)
				}
			})
		}
	}
}

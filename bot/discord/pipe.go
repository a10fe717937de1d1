package discord

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// openOnPipe opens a session on a websocket in memory, and returns the end that plays the gateway.
// Closing that end stops the session, and a session that fails closes its own.
func openOnPipe(session *discordgo.Session) (*websocket.Conn, error) {
	ours, theirs := net.Pipe()
	session.Client = &http.Client{Transport: pipeAddress{}}
	session.Dialer = &websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return theirs, nil }}
	go session.Open() //nolint:errcheck // A failure shows as a closed pipe.

	_ = ours.SetDeadline(time.Now().Add(requestTimeout)) // Upgrade lifts it.
	request, err := http.ReadRequest(bufio.NewReader(ours))
	if err != nil {
		return nil, errors.Join(err, ours.Close())
	}
	upgrader := websocket.Upgrader{Error: func(http.ResponseWriter, *http.Request, int, error) { _ = ours.Close() }}
	return upgrader.Upgrade(pipeResponse{conn: ours}, request, nil)
}

// pipeAddress answers the session's one request, for the gateway's address, so that connecting needs no REST.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	body := io.NopCloser(strings.NewReader(`{"url":"ws://pipe.invalid"}`))
	return &http.Response{StatusCode: http.StatusOK, Body: body}, nil
}

// pipeResponse hands the pipe to an Upgrader, which uses nothing else of a response.
type pipeResponse struct {
	http.ResponseWriter
	conn net.Conn
}

func (r pipeResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return r.conn, bufio.NewReadWriter(bufio.NewReader(r.conn), bufio.NewWriter(r.conn)), nil
}

package discord

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// The close codes that call for something other than a resume.
const (
	closeBadToken        = 4004
	closeInvalidSequence = 4007
	closeSessionTimedOut = 4009
)

var (
	errHung      = errors.New("the connection did not become ready in time")
	errInvalid   = errors.New("the session is no longer valid")
	errDropped   = errors.New("the connection dropped")
	errSilent    = errors.New("the connection went silent")
	errReconnect = errors.New("a new connection was asked for")
)

func closeCode(err error) int {
	if closed, is := errors.AsType[*websocket.CloseError](err); is {
		return closed.Code
	}
	return 0
}

func resumable(err error) bool {
	code := closeCode(err)
	return code != closeInvalidSequence && code != closeSessionTimedOut && !errors.Is(err, errInvalid)
}

// link holds one connection for as long as it lasts, and returns why it ended and whether it was ever ready.
// It resumes if the shard's bookmark has a session, and moves the bookmark on.
func (s *shard) link(ctx context.Context) (wasReady bool, err error) {
	linked, end := context.WithCancelCause(ctx)
	defer end(nil)
	hung := time.AfterFunc(s.Timing.Open, func() { end(errHung) })
	defer hung.Stop()

	w := &wire{timing: s.Timing, mark: s.mark, interact: s.Interact}
	w.seq.Store(s.mark.seq)
	w.onHello = func() { hung.Reset(s.Timing.Ready) }
	w.onReady = func() {
		hung.Stop()
		s.log.Info("gateway connected")
		s.Connected(s.index, true)
	}
	if w.discord, err = s.Client.dialGateway(linked, s.mark.URL); err != nil {
		end(err)
		return false, context.Cause(linked)
	}
	// The last connection's session is of no use: it sleeps for a second before it can be opened again.
	session := s.Client.newSession()
	session.ShardID, session.ShardCount = s.index, s.Shards
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { s.Dispatch(s.index, event) })
	var instead *resume
	if s.mark.Session != "" {
		instead = &resume{Token: session.Token, Session: s.mark.Session, Seq: s.mark.seq}
	}
	if w.session, err = openOnPipe(session); err != nil {
		return false, errors.Join(err, w.discord.Close())
	}

	group, running := errgroup.WithContext(linked)
	group.Go(w.inbound)
	group.Go(func() error { return w.outbound(instead) })
	<-running.Done()
	w.cut(ctx.Err() != nil)
	_ = group.Wait() // The context has the first cause.
	s.mark = w.mark
	s.mark.seq = w.seq.Load()
	if w.ready {
		s.Connected(s.index, false)
	}
	return w.ready, context.Cause(running)
}

// dialGateway opens a websocket to one of the gateway's addresses.
func (c *Client) dialGateway(ctx context.Context, address string) (*websocket.Conn, error) {
	// The dialer does not heed a cancelled context while it awaits an answer, so the connection is closed under it.
	release := func() bool { return false }
	defer func() { release() }()
	dialer := websocket.Dialer{
		Proxy:           http.ProxyFromEnvironment,
		TLSClientConfig: trusting(c.roots),
		NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := c.dialer.DialContext(ctx, network, address)
			if err == nil {
				release = context.AfterFunc(ctx, func() { _ = conn.Close() })
			}
			return conn, err
		},
	}
	address = strings.TrimSuffix(address, "/") + "/?encoding=json&v=" + discordgo.APIVersion
	conn, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // The dialer says that there is no need.
	if err != nil {
		return nil, err
	}
	// By default a close code is echoed, and 1000 or 1001 would forfeit the session.
	conn.SetCloseHandler(func(int, string) error { return nil })
	return conn, nil
}

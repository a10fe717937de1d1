package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The close codes that call for something other than a resume.
const (
	closeBadToken        = 4004
	closeInvalidSequence = 4007
	closeSessionTimedOut = 4009
)

var (
	errHung    = errors.New("the connection did not become ready in time")
	errInvalid = errors.New("the session is no longer valid")
	errDropped = errors.New("the connection dropped")
)

func closeCode(err error) int {
	if closed, is := errors.AsType[*websocket.CloseError](err); is {
		return closed.Code
	}
	return 0
}

func resumable(err error) bool {
	code := closeCode(err)
	return code != closeInvalidSequence && code != closeSessionTimedOut && fatalCause(err) == nil &&
		!errors.Is(err, errHung) && !errors.Is(err, errInvalid) && !errors.Is(err, context.Canceled)
}

// link is one discordgo session, which may be opened again to resume.
type link struct {
	session *discordgo.Session
	wire    atomic.Pointer[wire]
	// ready is signalled by READY or RESUMED, and dropped when discordgo has let go of a connection.
	ready, dropped chan struct{}
	abandoned      atomic.Bool
	// identified is set once there is a session to resume.
	identified bool
}

func newLink(session *discordgo.Session, shard, shards int, dispatch func(*discordgo.Event)) *link {
	l := &link{session: session, ready: make(chan struct{}, 1), dropped: make(chan struct{}, 1)}
	session.ShardID, session.ShardCount = shard, shards
	session.Dialer = &websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: requestTimeout,
		NetDialContext:   l.tapped(new(net.Dialer).DialContext),
	}
	// Through a proxy, TLS is the websocket's to set up. The wire then cannot read a close code,
	// and the bot learns it only from the resume that follows.
	toGateway := &http.Request{URL: &url.URL{Scheme: "https", Host: "gateway.discord.gg"}}
	if proxy, _ := http.ProxyFromEnvironment(toGateway); proxy == nil {
		session.Dialer.NetDialTLSContext = l.tapped(new(tls.Dialer).DialContext)
	}
	session.AddHandler(func(_ *discordgo.Session, _ *discordgo.Disconnect) { signal(l.dropped) })
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" || event.Type == "RESUMED" {
			signal(l.ready)
		}
		dispatch(event)
	})
	return l
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

type dialer = func(ctx context.Context, network, address string) (net.Conn, error)

// tapped has a dialer's connections become the link's wire.
func (l *link) tapped(dial dialer) dialer {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		w := &wire{Conn: conn, closed: make(chan struct{})}
		l.wire.Store(w)
		if l.abandoned.Load() {
			return nil, errors.Join(net.ErrClosed, w.Close())
		}
		return w, nil
	}
}

// open connects and waits until the session is ready. discordgo's Open has no
// deadline, and deadlocks for good on some first frames, so it is left behind if it hangs.
func (l *link) open(ctx context.Context, patience time.Duration) error {
	for _, stale := range []chan struct{}{l.ready, l.dropped} {
		select {
		case <-stale:
		default:
		}
	}
	opened := make(chan error, 1)
	go func() { opened <- l.session.Open() }()
	timeout := time.After(patience)
	var ready, dropped chan struct{}
	for {
		select {
		case err := <-opened:
			if err != nil {
				return WithoutURL(err)
			}
			l.wire.Load().established.Store(true)
			ready, dropped = l.ready, l.dropped
		case <-ready:
			l.identified = true
			return nil
		case <-dropped:
			return l.wire.Load().cause()
		case <-timeout:
			return errHung
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// hold waits until the connection drops, or says goodbye when the context ends.
func (l *link) hold(ctx context.Context) error {
	w := l.wire.Load()
	select {
	case <-l.dropped:
		return w.cause()
	case <-ctx.Done():
	}
	// Close sleeps for a second after sending its frame, and can hang, so only the frame is waited for.
	w.closing.Store(true)
	go l.session.Close() //nolint:errcheck // The connection is being given up either way.
	select {
	case <-w.closed:
	case <-time.After(time.Second):
	}
	return context.Canceled
}

// abandon cuts the connection, which frees whatever of discordgo's is still reading it.
func (l *link) abandon() {
	l.abandoned.Store(true)
	if w := l.wire.Load(); w != nil {
		_ = w.Close() // It may well be closed already.
	}
}

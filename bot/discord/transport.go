package discord

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"time"
)

// connectTimeout bounds a dial, and then its TLS handshake. Both go on after their request has given up.
const connectTimeout = 5 * time.Second

// Dialer makes connections, as a net.Dialer does.
type Dialer interface {
	DialContext(ctx context.Context, network, address string) (net.Conn, error)
}

// newPool returns the connections for REST.
func newPool(config Config) *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         cmp.Or[Dialer](config.Dialer, &net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSClientConfig:     trusting(config.Roots),
		TLSHandshakeTimeout: connectTimeout,
		ForceAttemptHTTP2:   true,
		// HTTP/2 puts every request on one connection, and without pings goes on using it when it is dead.
		HTTP2: &http.HTTP2Config{SendPingTimeout: config.Timing.Quiet, PingTimeout: config.Timing.Reply},
		// Under HTTP/1.1, enough idle connections are kept that a burst of presses does not open new ones each time.
		MaxIdleConnsPerHost: 1024,
		IdleConnTimeout:     time.Minute,
	}
}

// trusting returns a new config each time: net/http adds HTTP/2 to its own, which a websocket must not offer.
func trusting(roots *x509.CertPool) *tls.Config { return &tls.Config{RootCAs: roots} }

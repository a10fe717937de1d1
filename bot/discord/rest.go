// Package discord is the bot's line to Discord, through discordgo: requests that
// keep to the rate limits, and a gateway that stays connected. It steps around
// discordgo's traps, which docs/discord.md lists, and knows nothing of duels.
package discord

import (
	"cmp"
	"context"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"duelbot/rules/server"

	"github.com/bwmarrin/discordgo"
)

// Config says how to reach Discord.
type Config struct {
	Token string
	// APIURL is where /api/v9/… is sent.
	APIURL *url.URL
	// Unpaced turns off the pacing to Discord's global limit, for benchmarks.
	Unpaced bool
	// Roots are the certificates to trust, for tests. Nil is the system's.
	Roots *x509.CertPool
	// Dialer, if set, makes the connections, for tests.
	Dialer Dialer
	Timing Timing
}

// Client makes REST requests. It never retries one by itself.
type Client struct {
	token       string
	session     *discordgo.Session
	transport   redirect
	pacer       *pacer
	routes      routes
	starting    starting
	roots       *x509.CertPool
	dialer      Dialer
	unreachable atomic.Pointer[Failure]
}

// requestTimeout bounds a request that nothing else does.
const requestTimeout = 15 * time.Second

// NewClient returns a client. It connects to nothing yet.
func NewClient(config Config) *Client {
	c := &Client{
		token:     config.Token,
		transport: redirect{config.APIURL, newPool(config)},
		pacer:     newPacer(config.Unpaced),
		starting:  make(starting, startingAtOnce),
		roots:     config.Roots,
		dialer:    cmp.Or[Dialer](config.Dialer, new(net.Dialer)),
	}
	c.session, c.routes.sent = c.newSession(), c.pacer.sent
	return c
}

// Close lets go of idle connections.
func (c *Client) Close() { c.transport.next.CloseIdleConnections() }

func (c *Client) newSession() *discordgo.Session {
	session, _ := discordgo.New("Bot " + c.token) // It has no way to fail.
	session.Client = &http.Client{Transport: c.transport, Timeout: requestTimeout}
	session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, 0
	session.ShouldReconnectOnError, session.StateEnabled = false, false
	session.Identify.Intents = discordgo.IntentsGuilds
	// Its log would print tokens and payloads.
	session.LogLevel = discordgo.LogError - 1
	return session
}

// redirect sends discordgo's requests, whose endpoints are globals, to the configured address.
type redirect struct {
	base *url.URL
	next *http.Transport
}

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.WithContext(request.Context()) // A copy that shares the headers.
	request.URL = new(*request.URL)
	request.URL.Scheme, request.URL.Host, request.Host = r.base.Scheme, r.base.Host, r.base.Host
	request.URL.Path = strings.TrimSuffix(r.base.Path, "/") + request.URL.Path
	return r.next.RoundTrip(request)
}

// witness keeps the response, whose status and headers discordgo's errors do not always carry.
type witness struct {
	next     http.RoundTripper
	response *http.Response
	// skipsBody is set if the body of a success is of no use.
	skipsBody bool
}

func (w *witness) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := w.next.RoundTrip(request)
	w.response = response
	if err == nil && w.skipsBody && response.StatusCode == http.StatusOK {
		// Discord has made the change, whether or not the rest arrives. Reading it keeps the connection.
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
		response.Body = http.NoBody
	}
	return response, err
}

// request is a REST request with its body encoded.
type request struct {
	method, url string
	contentType string
	body        []byte
	// payer is whose share of the rate limits it uses. The zero one is the bot's own.
	payer server.Payer
	// isCallback is set on the first answer to an interaction, which waits for nothing.
	isCallback bool
}

func jsonRequest[Body any](method, url string, body Body) (request, error) {
	data, err := json.Marshal(body)
	return request{method: method, url: url, contentType: "application/json", body: data}, err
}

// send makes one request, and returns the answer and how long its route then needs to rest.
// Each gets a bucket of its own: discordgo's shared ones leak, serialise, and sleep past any context.
func (c *Client) send(ctx context.Context, r request) (answer []byte, rest time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if !r.isCallback {
		leave, err := c.starting.enter(ctx)
		if err != nil {
			return nil, 0, &Failure{cause: err}
		}
		defer leave()
	}
	// The answer to an edit repeats the whole message.
	seen := &witness{next: c.transport, skipsBody: r.method == http.MethodPatch}
	ownBucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err = c.session.RequestWithLockedBucket(r.method, r.url, r.contentType, r.body, ownBucket, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&http.Client{Transport: seen}))
	if seen.response != nil && seen.response.Header.Get("X-RateLimit-Remaining") == "0" {
		rest = seconds(seen.response.Header.Get("X-RateLimit-Reset-After"))
	}
	if err == nil {
		c.noteReach(nil)
		return answer, rest, nil
	}
	failure := failureOf(seen.response, answer, err)
	c.noteReach(failure)
	if failure.global {
		c.pacer.pause(failure.RetryAfter)
	}
	// The pacer handles a global limit, and Edit handles the limit on old messages. Neither delays this route.
	if !failure.global && failure.Code != CodeTooManyOldEdits {
		rest = max(rest, failure.RetryAfter)
	}
	return nil, rest, failure
}

func routeKey(method, route string) string { return method + " " + route }

// paced makes a request that counts towards the global limit, in its route's turn.
// Queueing bounds the wait for that turn, and ctx the request itself.
func (c *Client) paced(ctx, queueing context.Context, route string, handicap handicap, r request) ([]byte, error) {
	release, err := c.routes.acquire(queueing, routeKey(r.method, route), r.payer)
	if err != nil {
		return nil, err
	}
	var answer []byte
	var rest time.Duration
	defer func() { release(rest) }()
	if err := c.pacer.wait(queueing, r.payer, handicap); err != nil {
		return nil, err
	}
	answer, rest, err = c.send(ctx, r)
	return answer, err
}

func get[Answer any](ctx context.Context, c *Client, url string) (Answer, error) {
	return ask[Answer](ctx, c, request{method: http.MethodGet, url: url})
}

// ask makes an urgent request, and decodes its answer.
func ask[Answer any](ctx context.Context, c *Client, r request) (Answer, error) {
	return decodeAnswer[Answer](c.paced(ctx, ctx, r.url, urgent, r))
}

// decodeAnswer reads the answer of a request, or passes on its failure.
func decodeAnswer[Answer any](data []byte, err error) (Answer, error) {
	var answer Answer
	if err != nil {
		return answer, err
	}
	if err := json.Unmarshal(data, &answer); err != nil {
		return answer, fmt.Errorf("unreadable answer from Discord: %w", err)
	}
	return answer, nil
}

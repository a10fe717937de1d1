package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"

	"github.com/bwmarrin/discordgo"
)

// Advice is what Discord says of connecting now.
type Advice struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Total       int `json:"total"`
		Remaining   int `json:"remaining"`
		ResetAfter  int `json:"reset_after"`
		Concurrency int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// Advice asks Discord how to connect.
func (c *Client) Advice(ctx context.Context) (Advice, error) {
	advice, err := get[Advice](ctx, c, discordgo.EndpointGatewayBot)
	if err != nil && FailureOf(err).Status == http.StatusUnauthorized {
		err = ErrBadToken
	}
	advice.Shards, advice.Limit.Concurrency = max(advice.Shards, 1), max(advice.Limit.Concurrency, 1)
	return advice, err
}

// spareIdentifies is how many of the day's Identifies are never used. Using the last resets the token.
const spareIdentifies = 20

// allowsIdentify reports whether each shard that may identify at once can do so, and leave the spare Identifies.
func (a Advice) allowsIdentify() bool {
	return a.Limit.Total == 0 || a.Limit.Remaining > spareIdentifies+a.Limit.Concurrency
}

// adviceCache keeps Discord's latest advice, so that an outage of REST does not keep the shards from identifying.
type adviceCache struct {
	mu     sync.Mutex
	latest Advice
}

// forIdentify returns fresh advice or, while REST fails, the cached one. It counts the Identify that follows.
func (c *adviceCache) forIdentify(ctx context.Context, client *Client) (Advice, error) {
	advice, err := client.Advice(ctx)
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		isOutage := !errors.Is(err, ErrBadToken) && FailureOf(err).InDoubt()
		if !isOutage || c.latest.URL == "" || !c.latest.allowsIdentify() {
			return Advice{}, err
		}
		advice = c.latest
	}
	c.latest = advice
	c.latest.Limit.Remaining--
	return advice, nil
}

package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// StartThread opens a public thread within a time limit, and returns its id. The request has no nonce,
// so it is repeated only after a 429. After any other failure it may have made a thread.
func (c *Client) StartThread(ctx context.Context, to Destination, name string, limit time.Duration) (string, error) {
	const week = 10080
	r, err := jsonRequest(http.MethodPost, discordgo.EndpointChannelThreads(string(to.Channel)), struct {
		Name    string                `json:"name"`
		Type    discordgo.ChannelType `json:"type"`
		Archive int                   `json:"auto_archive_duration"`
	}{name, discordgo.ChannelTypeGuildPublicThread, week})
	if err != nil {
		return "", err
	}
	r.payer = to.Payer
	deadline := time.Now().Add(limit)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	for {
		if wait := c.routes.restLeft(routeKey(r.method, r.url)); wait > 0 && wait > time.Until(deadline) {
			return "", fmt.Errorf("new threads in the channel must wait %v", wait.Round(time.Second))
		}
		thread, err := ask[identified](ctx, c, r)
		if FailureOf(err).Status != http.StatusTooManyRequests {
			return thread.ID, err
		}
	}
}

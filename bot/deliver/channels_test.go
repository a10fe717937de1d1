package deliver_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"duelbot/bot/discord"
	"duelbot/rules/server"
)

// channels is as much of Discord as the publisher uses.
type channels struct {
	mu       sync.Mutex
	messages []*message
	requests []request
	// byNonce has every message that was ever posted, also after it is deleted.
	byNonce map[string]*message
	threads int
	// fault, if set, says how a request fails, or returns nil.
	fault     func(request) *fault
	editDelay time.Duration
}

type message struct {
	discord.Message
	id, channel string
	// pinged is whom the post notified. An edit notifies nobody.
	pinged []string
}

type method string

const (
	post        method = "post"
	edit        method = "edit"
	remove      method = "delete"
	startThread method = "thread"
)

type request struct {
	method  method
	channel string
	discord.Message
}

type fault struct {
	discord.Failure
	// tookEffect is set if only the answer is lost.
	tookEffect bool
	// hangs is set if the request waits for its turn until the publisher gives it up.
	hangs bool
	// delay is set if the request succeeds, but takes so long.
	delay time.Duration
}

func refusedWith(status int, code discord.Code) *fault {
	return &fault{Failure: discord.Failure{Status: status, Code: code}}
}

var (
	forbidden   = refusedWith(http.StatusForbidden, discord.CodeMissingPermissions)
	channelGone = refusedWith(http.StatusNotFound, discord.CodeUnknownChannel)
	outage      = refusedWith(http.StatusBadGateway, 0)
	lostAnswer  = &fault{Failure: outage.Failure, tookEffect: true}
)

func textOf(m discord.Message) string {
	parts := []string{m.Content}
	for _, embed := range m.Embeds {
		parts = append(parts, embed.Title, embed.Description)
	}
	return strings.Join(parts, "\n")
}

func (m *message) hasButtons() bool { return len(m.Rows) > 0 }

// handle notes a request, and lets it take effect unless a fault prevents that.
func (c *channels) handle(wanted context.Context, r request, takeEffect func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.requests = append(c.requests, r)
	var failing *fault
	if c.fault != nil {
		failing = c.fault(r)
	}
	switch {
	case failing == nil:
		return takeEffect()
	case failing.delay > 0:
		c.mu.Unlock()
		time.Sleep(failing.delay)
		c.mu.Lock()
		return takeEffect()
	case failing.hangs:
		c.mu.Unlock()
		defer c.mu.Lock()
		<-wanted.Done()
		return wanted.Err()
	case failing.tookEffect:
		_ = takeEffect() // Its answer is lost, whatever it was.
	}
	return &failing.Failure
}

func (c *channels) Post(ctx context.Context, to discord.Destination, content discord.Message) (id string, err error) {
	channel := string(to.Channel)
	err = c.handle(ctx, request{post, channel, content}, func() error {
		if c.byNonce[content.Nonce] == nil {
			posted := &message{Message: content, id: fmt.Sprint("m", len(c.byNonce)), channel: channel, pinged: content.AllowedMentions.Users}
			c.byNonce[content.Nonce], c.messages = posted, append(c.messages, posted)
		}
		id = c.byNonce[content.Nonce].id
		return nil
	})
	return id, err
}

func (c *channels) Edit(_, wanted context.Context, to discord.Destination, id string, content discord.Message) error {
	channel := string(to.Channel)
	return c.handle(wanted, request{edit, channel, content}, func() error {
		return c.withMessage(channel, id, func(at int) { c.messages[at].Message = content })
	})
}

func (c *channels) Delete(_, wanted context.Context, to discord.Destination, id string) error {
	channel := string(to.Channel)
	return c.handle(wanted, request{method: remove, channel: channel}, func() error {
		return c.withMessage(channel, id, func(at int) { c.messages = slices.Delete(c.messages, at, at+1) })
	})
}

func (c *channels) withMessage(channel, id string, change func(at int)) error {
	at := slices.IndexFunc(c.messages, func(m *message) bool { return m.id == id && m.channel == channel })
	if at < 0 {
		return &discord.Failure{Status: http.StatusNotFound, Code: discord.CodeUnknownMessage}
	}
	change(at)
	return nil
}

func (c *channels) EditDelay(server.ChannelID) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.editDelay
}

// StartThread numbers the threads from 1, and keeps the name as the request's content.
func (c *channels) StartThread(ctx context.Context, to discord.Destination, name string, _ time.Duration) (id string, err error) {
	err = c.handle(ctx, request{startThread, string(to.Channel), discord.Message{Content: name}}, func() error {
		c.threads++
		id = fmt.Sprint("thread-", c.threads)
		return nil
	})
	return id, err
}

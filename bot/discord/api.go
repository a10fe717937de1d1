package discord

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"time"

	"duelbot/rules/server"

	"github.com/bwmarrin/discordgo"
)

// Message is a message as it is sent. discordgo's own types lack the nonce, and
// send null where Discord needs an empty list.
// Nil Embeds or Files are left out, which an edit takes as unchanged.
type Message struct {
	Content         string                           `json:"content"`
	Embeds          []*discordgo.MessageEmbed        `json:"embeds,omitzero"`
	Rows            []discordgo.ActionsRow           `json:"-"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	// Nonce makes a repeated Post return the first message.
	Nonce string `json:"nonce,omitempty"`

	Files []File `json:"-"`
}

// messageBody is a Message in the form that Discord takes.
type messageBody struct {
	Message
	Components   []component  `json:"components"`
	Attachments  []attachment `json:"attachments,omitzero"`
	EnforceNonce bool         `json:"enforce_nonce,omitempty"`
}

// File is an upload.
type File struct {
	Name, ContentType string
	Data              []byte
}

type attachment struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
}

// complete fills in what must never be left to Discord's defaults: above all, that text pings nobody.
func (m Message) complete() messageBody {
	m.AllowedMentions.Parse = []discordgo.AllowedMentionType{}
	body := messageBody{Message: m, Components: componentsOf(m.Rows), EnforceNonce: m.Nonce != ""}
	if m.Files != nil {
		body.Attachments = []attachment{} // Even an empty list of files replaces those that the message had.
	}
	for i, file := range m.Files {
		body.Attachments = append(body.Attachments, attachment{strconv.Itoa(i), file.Name})
	}
	return body
}

func uploadRequest[Body any](method, url string, body Body, files []File) (request, error) {
	if len(files) == 0 {
		return jsonRequest(method, url, body)
	}
	parts := make([]*discordgo.File, len(files))
	for i, file := range files {
		parts[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	contentType, data, err := discordgo.MultipartBodyWithJSON(body, parts)
	return request{method: method, url: url, contentType: contentType, body: data}, err
}

// identified is any answer of which only the id matters.
type identified struct {
	ID string `json:"id"`
}

// Destination is a channel, and whose share of the rate limits a request to it uses.
type Destination struct {
	Channel server.ChannelID
	Payer   server.Payer
}

// Post sends a new message, and returns its id.
func (c *Client) Post(ctx context.Context, to Destination, message Message) (string, error) {
	url := discordgo.EndpointChannelMessages(string(to.Channel))
	r, err := uploadRequest(http.MethodPost, url, message.complete(), message.Files)
	if err != nil {
		return "", err
	}
	r.payer = to.Payer
	posted, err := ask[identified](ctx, c, r)
	return posted.ID, err
}

// Edit changes a message. Under the global limit it gives way to the new messages of those who are no busier.
// If wanted ends while it is still waiting for its turn, it is not made.
// While the message must wait because it is old, Edit fails as Discord would, without asking.
func (c *Client) Edit(ctx, wanted context.Context, to Destination, id string, message Message) error {
	channel := string(to.Channel)
	message.Files = append([]File{}, message.Files...) // The files that it had go.
	url := discordgo.EndpointChannelMessage(channel, id)
	r, err := uploadRequest(http.MethodPatch, url, message.complete(), message.Files)
	if err != nil {
		return err
	}
	r.payer = to.Payer
	thisMessage := routeKey(r.method, url)
	if wait := c.routes.restLeft(thisMessage); wait > 0 {
		return &Failure{Status: http.StatusTooManyRequests, Code: CodeTooManyOldEdits, RetryAfter: wait}
	}
	release, err := c.routes.acquire(wanted, thisMessage, r.payer)
	if err != nil {
		return err
	}
	var rest time.Duration
	defer func() { release(rest) }()
	_, err = c.paced(ctx, wanted, channel, deferrable, r)
	if failure := FailureOf(err); failure.Code == CodeTooManyOldEdits {
		rest = failure.RetryAfter
	}
	return err
}

// EditDelay returns how much longer Discord wants every edit in a channel to wait.
func (c *Client) EditDelay(channel server.ChannelID) time.Duration {
	return c.routes.restLeft(routeKey(http.MethodPatch, string(channel)))
}

// Delete removes one of the bot's own messages. It gives way as an Edit does.
func (c *Client) Delete(ctx, wanted context.Context, to Destination, id string) error {
	channel := string(to.Channel)
	r := request{method: http.MethodDelete, url: discordgo.EndpointChannelMessage(channel, id), payer: to.Payer}
	_, err := c.paced(ctx, wanted, channel, deferrable, r)
	return err
}

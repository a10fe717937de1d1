package standin

import (
	"net/http"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
)

// The permissions that the stand-in checks.
const (
	ViewChannel           = 1 << 10
	SendMessages          = 1 << 11
	EmbedLinks            = 1 << 14
	AttachFiles           = 1 << 15
	CreatePublicThreads   = 1 << 35
	SendMessagesInThreads = 1 << 38

	allPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | CreatePublicThreads | SendMessagesInThreads
	manageServer   = 1 << 5
)

// nonceWindow is the "few minutes" for which a nonce is remembered.
const nonceWindow = 3 * time.Minute

// channelFor returns the request's channel, if the bot has the permissions there that the request needs.
func (s *Server) channelFor(r Request, needs int64) (*channel, *Fault) {
	c := s.channels[r.Channel]
	if c != nil && c.Parent != "" && needs&SendMessages != 0 {
		needs = (needs &^ SendMessages) | SendMessagesInThreads
	}
	switch {
	case c == nil:
		return nil, &Fault{Status: http.StatusNotFound, Code: 10003}
	case c.Denied&ViewChannel != 0, c.Type == PrivateThread && !c.botWasMentioned:
		return nil, &Fault{Status: http.StatusForbidden, Code: 50001}
	case c.Denied&needs != 0:
		return nil, &Fault{Status: http.StatusForbidden, Code: 50013}
	case c.Locked:
		return nil, &Fault{Status: http.StatusForbidden, Code: 160005}
	}
	return c, nil
}

// uploadNeeds returns the permission that the request's files take, if it has any.
func (r Request) uploadNeeds() int64 {
	if len(r.Files) == 0 {
		return 0
	}
	return AttachFiles
}

func (s *Server) createMessage(r Request) ([]byte, *Fault) {
	c, fault := s.channelFor(r, SendMessages|EmbedLinks|r.uploadNeeds())
	if fault != nil {
		return nil, fault
	}
	var p payload
	if err := json.Unmarshal(r.Body, &p); err != nil {
		return nil, invalidBody(err)
	}
	for _, earlier := range slices.Backward(c.messages) {
		if p.EnforceNonce && earlier.nonce == p.Nonce && s.config.Now().Sub(earlier.sent) < nonceWindow {
			return encode(earlier), nil
		}
	}
	m, fault := s.add(c, p, Message{nonce: p.Nonce}, r.Files)
	if fault != nil {
		return nil, fault
	}
	c.Archived = false
	return encode(m), nil
}

// add puts a new message at the foot of a channel.
func (s *Server) add(c *channel, p payload, base Message, files []File) (*Message, *Fault) {
	m, err := p.applyTo(base, s.storeFiles(files))
	if err != nil {
		return nil, invalidBody(err)
	}
	if m.By == "" {
		s.noteBrokenMentions(m)
	}
	m.ID = s.newID()
	m.Channel = c.ID
	m.sent = s.config.Now()
	m.Pinged = p.pings(m.Content)
	c.messages = append(c.messages, &m)
	c.lastOfAll = m.ID
	if m.For == "" {
		c.lastPublic = m.ID
	}
	return &m, nil
}

// edit changes a message. An edit never notifies.
func (s *Server) edit(m *Message, body []byte, files []File) ([]byte, *Fault) {
	var p payload
	if err := json.Unmarshal(body, &p); err != nil {
		return nil, invalidBody(err)
	}
	if fault := s.apply(m, p, files); fault != nil {
		return nil, fault
	}
	return encode(m), nil
}

func (s *Server) apply(m *Message, p payload, files []File) *Fault {
	edited, err := p.applyTo(*m, s.storeFiles(files))
	if err != nil {
		return invalidBody(err)
	}
	s.noteBrokenMentions(edited)
	*m = edited
	return nil
}

func (c *channel) message(id string) *Message {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (s *Server) editMessage(r Request) ([]byte, *Fault) {
	c, fault := s.channelFor(r, r.uploadNeeds())
	if fault != nil {
		return nil, fault
	}
	switch m := c.message(r.http.PathValue("message_id")); {
	case m == nil || m.For != "":
		return nil, &Fault{Status: http.StatusNotFound, Code: 10008}
	case c.Archived:
		return nil, &Fault{Status: http.StatusBadRequest, Code: 50083}
	default:
		if fault := c.limitOldEdits(m, s.config.Now()); fault != nil {
			return nil, fault
		}
		return s.edit(m, r.Body, r.Files)
	}
}

// limitOldEdits allows a channel so many edits of messages over an hour old. The quota is reported, not documented.
func (c *channel) limitOldEdits(m *Message, now time.Time) *Fault {
	const quota, window = 3, 6 * time.Second
	if now.Sub(m.sent) <= time.Hour {
		return nil
	}
	c.oldEdits = slices.DeleteFunc(c.oldEdits, func(at time.Time) bool { return now.Sub(at) >= window })
	if len(c.oldEdits) == quota {
		return &Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: c.oldEdits[0].Add(window).Sub(now)}
	}
	c.oldEdits = append(c.oldEdits, now)
	return nil
}

// deleteMessage works in an archived thread too, where Discord allows nothing else.
func (s *Server) deleteMessage(r Request) ([]byte, *Fault) {
	c, fault := s.channelFor(r, ViewChannel)
	if fault != nil {
		return nil, fault
	}
	m := c.message(r.http.PathValue("message_id"))
	if m == nil || m.For != "" {
		return nil, &Fault{Status: http.StatusNotFound, Code: 10008}
	}
	if m.By != "" {
		// Deleting a member's message takes Manage Messages, which no bot has here.
		return nil, &Fault{Status: http.StatusForbidden, Code: 50013}
	}
	m.deleted = true
	c.dropDeleted()
	return nil, nil
}

func (s *Server) createThread(r Request) ([]byte, *Fault) {
	c, fault := s.channelFor(r, CreatePublicThreads)
	if fault != nil {
		return nil, fault
	}
	var thread struct {
		Name string      `json:"name"`
		Type ChannelType `json:"type"`
	}
	if err := json.Unmarshal(r.Body, &thread); err != nil {
		return nil, invalidBody(err)
	}
	if err := checkLength("thread name", thread.Name, 1, 100); err != nil {
		return nil, invalidBody(err)
	}
	if c.Parent != "" || c.Type == VoiceChat || (c.Type == Announcement) != (thread.Type == announcementThread) {
		return nil, &Fault{Status: http.StatusBadRequest, Code: 50024}
	}
	created := s.putChannel(Channel{Guild: c.Guild, Parent: c.ID, Name: thread.Name, Denied: c.Denied})
	return encode(identified{created.ID}), nil
}

package standin

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"
)

// Member is a user, who is in every server unless they are an Outsider.
type Member struct {
	ID, Name string
	Bot      bool
	// Manager has Manage Server.
	Manager bool
	Roles   []string
	// Avatar is the hash of their picture, or "" if they have Discord's default.
	Avatar string
	// Locale is the language of their client. Without one, it is that of the server.
	Locale string
	// Outsider is in no server, but can still be named in an option.
	Outsider bool
	// ShutOutOf lists the channels that they cannot see, and so neither their threads.
	ShutOutOf []string
	// Denied holds those of SendMessages and SendMessagesInThreads that they lack, by channel.
	// A thread goes by its parent.
	Denied map[string]int64
}

// ChannelType is Discord's number for a kind of channel.
type ChannelType int

// The types besides the zero one, which is a text channel or, with a parent, a public thread.
const (
	VoiceChat    ChannelType = 2
	Announcement ChannelType = 5
	// PrivateThread refuses the bot until somebody writes BotMention in it.
	PrivateThread ChannelType = 12
)

const (
	announcementThread ChannelType = 10
	publicThread       ChannelType = 11
)

// BotMention is how a member mentions the bot.
const BotMention = "<@" + applicationID + ">"

// Channel is a channel or, with a parent, a thread. One without a server is a DM.
type Channel struct {
	ID, Guild, Parent, Name string
	// Denied holds the permissions that the bot lacks here.
	Denied           int64
	Archived, Locked bool
	Type             ChannelType
}

type channel struct {
	Channel
	messages []*Message
	// lastPublic and lastOfAll are the ids of the newest messages. Like Discord's, they outlast a deletion.
	lastPublic, lastOfAll string
	botWasMentioned       bool
	// oldEdits has the times of the latest edits of messages over an hour old.
	oldEdits []time.Time
}

// LastMessage is a reading of last_message_id. Discord does not say whether an ephemeral message counts.
type LastMessage int

// The readings.
const (
	LastPublic LastMessage = iota
	LastOfAll
	// LastUnknown leaves the field out.
	LastUnknown
)

func (c *channel) lastMessage(reading LastMessage) string {
	switch reading {
	case LastPublic:
		return c.lastPublic
	case LastOfAll:
		return c.lastOfAll
	}
	return ""
}

// Chat has a member write a message in a channel.
func (s *Server) Chat(member Member, channel, text string) error {
	s.mu.Lock()
	defer s.unlockAndNotify()
	c := s.channels[channel]
	if c == nil {
		return errors.New("there is no such channel")
	}
	if _, fault := s.add(c, payload{}, Message{Content: text, By: member.ID}, nil); fault != nil {
		return fault.why
	}
	c.botWasMentioned = c.botWasMentioned || strings.Contains(text, BotMention)
	return nil
}

// AddMember adds a member, and returns them with their id.
func (s *Server) AddMember(member Member) Member {
	s.mu.Lock()
	defer s.unlockAndNotify()
	member.ID = s.newID()
	s.members = append(s.members, member)
	return member
}

// PutMember adds a member under the id that they have, or changes the member with that id.
func (s *Server) PutMember(member Member) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	at := slices.IndexFunc(s.members, func(m Member) bool { return m.ID == member.ID })
	if at < 0 {
		s.members = append(s.members, member)
	} else {
		s.members[at] = member
	}
}

// Members lists the members.
func (s *Server) Members() []Member {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.members)
}

// PutChannel adds a channel or, if it has an id, changes it.
func (s *Server) PutChannel(c Channel) Channel {
	s.mu.Lock()
	defer s.unlockAndNotify()
	return s.putChannel(c)
}

func (s *Server) putChannel(c Channel) Channel {
	if c.ID == "" {
		c.ID = s.newID()
	}
	if s.channels[c.ID] == nil {
		s.channels[c.ID] = new(channel)
	}
	s.channels[c.ID].Channel = c
	return c
}

// DeleteChannel deletes a channel.
func (s *Server) DeleteChannel(id string) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	delete(s.channels, id)
}

// Channels lists the channels and threads, oldest first.
func (s *Server) Channels() (all []Channel) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range slices.Sorted(maps.Keys(s.channels)) {
		all = append(all, s.channels[id].Channel)
	}
	return all
}

// Messages returns a channel as a member sees it. For "" that is what is public.
func (s *Server) Messages(channel, member string) (seen []Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.channels[channel]; c != nil {
		for _, m := range c.messages {
			if m.For == "" || m.For == member {
				seen = append(seen, *m)
			}
		}
	}
	return seen
}

// DeleteMessages deletes the messages that fit, as a moderator or a reload of the client would.
func (s *Server) DeleteMessages(fits func(Message) bool) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	for _, c := range s.channels {
		for _, m := range c.messages {
			m.deleted = fits(*m)
		}
		c.dropDeleted()
	}
}

func (c *channel) dropDeleted() {
	kept := slices.DeleteFunc(c.messages, func(m *Message) bool { return m.deleted })
	c.messages = slices.Clone(kept) // The copy lets go of the room that the deleted ones took.
}

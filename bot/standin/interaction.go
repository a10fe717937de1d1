package standin

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
)

// The types of interaction.
const (
	kindCommand      = 2
	kindComponent    = 3
	kindAutocomplete = 4
)

// Interaction is one command or press. It reaches the bot when it is sent, which can be more than once.
type Interaction struct {
	server  *Server
	event   interactionEvent
	member  string
	created time.Time

	answered bool
	// original is the message that the token can edit.
	original *Message
	reply    Reply
	replied  chan struct{}
}

// Reply is the bot's answer to an interaction.
type Reply struct {
	Message
	// InPlace is set if the answer changed the message that was pressed, and Deferred if it came after a placeholder.
	InPlace, Deferred bool
	Choices           []Choice
}

type user struct {
	ID       string `json:"id"`
	Username string `json:"username"`
	Bot      bool   `json:"bot,omitempty"`
}

type guildMember struct {
	User        *user    `json:"user,omitempty"`
	Nick        string   `json:"nick,omitempty"`
	Roles       []string `json:"roles"`
	Permissions int64    `json:"permissions,string"`
}

type interactionEvent struct {
	ID          string `json:"id"`
	Application string `json:"application_id"`
	Type        int    `json:"type"`
	Token       string `json:"token"`
	Guild       string `json:"guild_id,omitempty"`
	ChannelID   string `json:"channel_id"`
	Channel     struct {
		Type   int    `json:"type"`
		Parent string `json:"parent_id,omitempty"`
	} `json:"channel"`
	Permissions int64        `json:"app_permissions,string"`
	Member      *guildMember `json:"member,omitempty"`
	User        *user        `json:"user,omitempty"`
	Message     *Message     `json:"message,omitempty"`
	Data        struct {
		Name     string        `json:"name,omitempty"`
		Options  []givenOption `json:"options,omitempty"`
		Resolved struct {
			Users       map[string]*user        `json:"users,omitempty"`
			Members     map[string]*guildMember `json:"members,omitempty"`
			Attachments map[string]File         `json:"attachments,omitempty"`
		} `json:"resolved,omitzero"`
		CustomID      string   `json:"custom_id,omitempty"`
		ComponentType int      `json:"component_type,omitempty"`
		Values        []string `json:"values,omitempty"`
	} `json:"data"`
}

func (m Member) user() *user { return &user{m.ID, "user" + m.ID, m.Bot} }

func (m Member) inGuild() *guildMember {
	member := &guildMember{Nick: m.Name, Roles: m.Roles}
	if m.Manager {
		member.Permissions = manageServer
	}
	return member
}

func (s *Server) newInteraction(kind int, member Member, channel string) (*Interaction, error) {
	c := s.channels[channel]
	if c == nil {
		return nil, errors.New("there is no such channel")
	}
	id := s.newID()
	i := &Interaction{server: s, member: member.ID, created: s.config.Now(), replied: make(chan struct{}), event: interactionEvent{
		ID: id, Application: applicationID, Type: kind, Token: "interaction-token-" + id,
		Guild: c.Guild, ChannelID: c.ID, Permissions: allPermissions &^ c.Denied,
	}}
	if c.Parent != "" {
		const publicThread = 11
		i.event.Channel.Type, i.event.Channel.Parent = publicThread, c.Parent
	}
	if i.event.User = member.user(); c.Guild != "" {
		i.event.Member = member.inGuild()
		i.event.Member.User, i.event.User = i.event.User, nil
	}
	s.interactions[i.event.Token] = i
	return i, nil
}

// Command prepares a slash command, or says why Discord's client would not send it.
func (s *Server) Command(member Member, channel string, call Call) (*Interaction, error) {
	defer s.lock()()
	kind := kindCommand
	if call.Focused != "" {
		kind = kindAutocomplete
	}
	i, err := s.newInteraction(kind, member, channel)
	if err != nil {
		return nil, err
	}
	resolved := &i.event.Data.Resolved
	resolved.Users, resolved.Members, resolved.Attachments = map[string]*user{}, map[string]*guildMember{}, map[string]File{}
	given, err := Command{Options: s.commands}.fill(strings.Split(call.Path, " "), call, func(option Command, id string) error {
		if option.Type == optionAttachment {
			resolved.Attachments[id] = s.files[id]
		}
		if option.Type != optionUser {
			return nil
		}
		at := slices.IndexFunc(s.members, func(m Member) bool { return m.ID == id })
		if at < 0 {
			return errors.New("there is no such member")
		}
		resolved.Users[id], resolved.Members[id] = s.members[at].user(), s.members[at].inGuild()
		return nil
	})
	if err != nil {
		return nil, err
	}
	i.event.Data.Name, i.event.Data.Options = given[0].Name, given[0].Options
	return i, nil
}

// Press prepares a press on a message as the member last saw it, which may be out of date.
func (s *Server) Press(member Member, on Message, control Control) (*Interaction, error) {
	defer s.lock()()
	if on.For != "" && on.For != member.ID {
		return nil, errors.New("that message is another member's")
	}
	i, err := s.newInteraction(kindComponent, member, on.Channel)
	if err != nil {
		return nil, err
	}
	i.event.Message, i.event.Data.CustomID, i.event.Data.ComponentType = &on, control.CustomID, typeButton
	if control.Value != "" {
		i.event.Data.ComponentType, i.event.Data.Values = typeSelect, []string{control.Value}
	}
	return i, nil
}

// ID returns the interaction's id.
func (i *Interaction) ID() string { return i.event.ID }

// Send delivers the interaction over the gateway. Without a session there, it is lost.
func (i *Interaction) Send() { i.server.Dispatch(i.event.Guild, "INTERACTION_CREATE", encode(i.event)) }

// Wait returns the bot's answer, once it is more than a placeholder.
func (i *Interaction) Wait(ctx context.Context) (Reply, error) {
	select {
	case <-i.replied:
		return i.reply, nil
	case <-ctx.Done():
		return Reply{}, errors.New("the application did not respond")
	}
}

// Reply returns the bot's answer, if there is one yet.
func (i *Interaction) Reply() (reply Reply, answered bool) {
	select {
	case <-i.replied:
		return i.reply, true
	default:
		return Reply{}, false
	}
}

// Do sends the interaction and waits for its answer.
func (i *Interaction) Do(ctx context.Context) (Reply, error) {
	i.Send()
	return i.Wait(ctx)
}

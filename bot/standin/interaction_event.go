package standin

import (
	"cmp"
	"slices"
)

// The types of interaction.
const (
	kindCommand      = 2
	kindComponent    = 3
	kindAutocomplete = 4
	kindModalSubmit  = 5
)

type user struct {
	ID       string `json:"id"`
	Username string `json:"username"`
	Avatar   string `json:"avatar,omitempty"`
	Bot      bool   `json:"bot,omitempty"`
}

type guildMember struct {
	User        *user    `json:"user,omitempty"`
	Nick        string   `json:"nick,omitempty"`
	Roles       []string `json:"roles"`
	Permissions int64    `json:"permissions,string"`
}

// interactionEvent is an interaction as the gateway sends it.
type interactionEvent struct {
	ID          string `json:"id"`
	Application string `json:"application_id"`
	Type        int    `json:"type"`
	Token       string `json:"token"`
	Guild       string `json:"guild_id,omitempty"`
	ChannelID   string `json:"channel_id"`
	Channel     struct {
		Type        ChannelType `json:"type"`
		Parent      string      `json:"parent_id,omitempty"`
		LastMessage string      `json:"last_message_id,omitempty"`
	} `json:"channel"`
	Permissions int64        `json:"app_permissions,string"`
	Locale      string       `json:"locale"`
	GuildLocale string       `json:"guild_locale,omitempty"`
	Member      *guildMember `json:"member,omitempty"`
	User        *user        `json:"user,omitempty"`
	Message     *Message     `json:"message,omitempty"`
	Data        struct {
		CommandID     string        `json:"id,omitempty"`
		CommandType   int           `json:"type,omitempty"`
		Target        string        `json:"target_id,omitempty"`
		Name          string        `json:"name,omitempty"`
		Options       []givenOption `json:"options,omitempty"`
		Resolved      resolved      `json:"resolved,omitzero"`
		CustomID      string        `json:"custom_id,omitempty"`
		ComponentType int           `json:"component_type,omitempty"`
		Values        []string      `json:"values,omitzero"`
		Labels        []Label       `json:"components,omitempty"`
	} `json:"data"`
}

// resolved holds the users and files that a command or a user select names, by id.
type resolved struct {
	Users       map[string]*user        `json:"users,omitempty"`
	Members     map[string]*guildMember `json:"members,omitempty"`
	Attachments map[string]File         `json:"attachments,omitempty"`
}

func newResolved() resolved {
	return resolved{Users: map[string]*user{}, Members: map[string]*guildMember{}, Attachments: map[string]File{}}
}

func (m Member) user() *user {
	return &user{ID: m.ID, Username: "user" + m.ID, Avatar: m.Avatar, Bot: m.Bot}
}

// in returns the member with their permissions in a channel.
func (m Member) in(c *channel) *guildMember {
	member := &guildMember{Nick: m.Name, Roles: m.Roles}
	if m.Manager {
		member.Permissions = manageServer
	}
	if !slices.Contains(m.ShutOutOf, c.ID) && !slices.Contains(m.ShutOutOf, c.Parent) {
		member.Permissions |= (ViewChannel | SendMessages | SendMessagesInThreads) &^ m.Denied[cmp.Or(c.Parent, c.ID)]
	}
	return member
}

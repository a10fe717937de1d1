package discord

import (
	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// InteractionEvent is the gateway's name for an interaction.
const InteractionEvent = "INTERACTION_CREATE"

// Interaction is what the bot needs of a command, a press or a submitted form. discordgo's own type
// decodes the whole message that was pressed, lacks the channel, and cannot read an input in a Label.
type Interaction struct {
	ID          string                    `json:"id"`
	Application string                    `json:"application_id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	GuildID     string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	// Channel may be missing, and is then taken for an ordinary one.
	Channel struct {
		Type        discordgo.ChannelType `json:"type"`
		Parent      string                `json:"parent_id"`
		LastMessage string                `json:"last_message_id"`
	} `json:"channel"`
	// Locale is the language of the member's client, and GuildLocale that of the server.
	Locale      string `json:"locale"`
	GuildLocale string `json:"guild_locale"`
	// BotPermissions are those in the channel.
	BotPermissions int64 `json:"app_permissions,string"`
	// Member is nil in a direct message.
	Member *discordgo.Member `json:"member"`
	// Message is the one that was pressed.
	Message struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data InteractionData `json:"data"`
}

// InteractionData has the fields of every type of interaction.
type InteractionData struct {
	// Name, Options and Resolved are a command's.
	Name     string                                               `json:"name"`
	Options  []*discordgo.ApplicationCommandInteractionDataOption `json:"options"`
	Resolved Resolved                                             `json:"resolved"`
	// Target is the member on whom a user command is used.
	Target string `json:"target_id"`

	// CustomID is a control's or a form's. Values is what was picked in a select.
	CustomID      string                  `json:"custom_id"`
	ComponentType discordgo.ComponentType `json:"component_type"`
	Values        []string                `json:"values"`
	// Boxes has the one box of a form.
	Boxes []struct {
		InLabel textInput `json:"component"`
		// InRow is how a form comes back that was opened before an upgrade, and has been written in since.
		InRow []textInput `json:"components"`
	} `json:"components"`
}

// Resolved has the users and the files that a command or a user select names, by id.
type Resolved struct {
	Users       map[string]*discordgo.User              `json:"users"`
	Members     map[string]*discordgo.Member            `json:"members"`
	Attachments map[string]*discordgo.MessageAttachment `json:"attachments"`
}

// Written returns the text of a submitted form.
func (d InteractionData) Written() string {
	switch {
	case len(d.Boxes) == 0:
		return ""
	case len(d.Boxes[0].InRow) > 0:
		return d.Boxes[0].InRow[0].Value
	}
	return d.Boxes[0].InLabel.Value
}

// decodeInteraction reads a gateway message as an interaction. Most of one is the pressed message,
// which the next version of encoding/json skips several times faster than the present one.
func decodeInteraction(data []byte) (message payload[Interaction], err error) {
	err = json.Unmarshal(data, &message, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	return message, err
}

package discord

import (
	"cmp"

	"github.com/bwmarrin/discordgo"
)

// component is a row, a button or a select as it is sent. discordgo's types encode
// themselves, after which encoding/json scans their text again at every level.
type component struct {
	Type        discordgo.ComponentType      `json:"type"`
	Components  []component                  `json:"components,omitempty"`
	CustomID    string                       `json:"custom_id,omitempty"`
	Label       string                       `json:"label,omitempty"`
	Style       discordgo.ButtonStyle        `json:"style,omitempty"`
	Emoji       *discordgo.ComponentEmoji    `json:"emoji,omitempty"`
	Placeholder string                       `json:"placeholder,omitempty"`
	Options     []discordgo.SelectMenuOption `json:"options,omitempty"`
	Disabled    bool                         `json:"disabled,omitempty"`
}

// componentsOf never returns nil, since Discord needs an empty list to clear a message's rows.
func componentsOf(rows []discordgo.ActionsRow) []component {
	all := make([]component, len(rows))
	for i, row := range rows {
		all[i] = component{Type: row.Type(), Components: make([]component, len(row.Components))}
		for j, control := range row.Components {
			all[i].Components[j] = componentOf(control)
		}
	}
	return all
}

func componentOf(control discordgo.MessageComponent) component {
	sent := component{Type: control.Type()}
	switch c := control.(type) {
	case discordgo.Button:
		sent.CustomID, sent.Disabled = c.CustomID, c.Disabled
		sent.Label, sent.Style, sent.Emoji = c.Label, cmp.Or(c.Style, discordgo.PrimaryButton), c.Emoji
	case discordgo.SelectMenu:
		sent.CustomID, sent.Disabled = c.CustomID, c.Disabled
		sent.Placeholder, sent.Options = c.Placeholder, c.Options
	}
	return sent
}

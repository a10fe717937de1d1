package discord

import (
	"encoding/json"
)

// discordgo cannot send an input in a Label, so these types do.

// Modal is a form that opens over the member's screen. Those of the bot have one box of text.
type Modal struct {
	CustomID, Title string
	// Label stands above the box. The box holds Text at first, and shows Placeholder while it is empty.
	Label, Placeholder, Text string
	MaxLength                int
	Required                 bool
	// OneLine is set for a box that takes no line breaks.
	OneLine bool
}

// Discord's numbers for the parts of a form.
const (
	typeTextInput  = 4
	typeLabel      = 18
	styleOneLine   = 1
	styleParagraph = 2
)

type textInput struct {
	Type        int    `json:"type"`
	CustomID    string `json:"custom_id"`
	Style       int    `json:"style"`
	Placeholder string `json:"placeholder,omitempty"`
	Value       string `json:"value,omitempty"`
	MaxLength   int    `json:"max_length"`
	Required    bool   `json:"required"`
}

type label struct {
	Type  int       `json:"type"`
	Label string    `json:"label"`
	Input textInput `json:"component"`
}

// MarshalJSON spells the form as Discord takes it.
func (m Modal) MarshalJSON() ([]byte, error) {
	input := textInput{
		Type: typeTextInput, CustomID: "text", Style: styleParagraph,
		Placeholder: m.Placeholder, Value: m.Text, MaxLength: m.MaxLength, Required: m.Required,
	}
	if m.OneLine {
		input.Style = styleOneLine
	}
	return json.Marshal(struct {
		CustomID   string  `json:"custom_id"`
		Title      string  `json:"title"`
		Components []label `json:"components"`
	}{m.CustomID, m.Title, []label{{Type: typeLabel, Label: m.Label, Input: input}}})
}

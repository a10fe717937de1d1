package standin

import (
	"slices"
	"strings"
	"time"
)

const (
	flagEphemeral = 64

	typeRow        = 1
	typeButton     = 2
	typeSelect     = 3
	typeUserSelect = 5
)

// Message is a message as it stands.
type Message struct {
	ID         string      `json:"id"`
	Channel    string      `json:"channel_id"`
	Content    string      `json:"content"`
	Embeds     []Embed     `json:"embeds"`
	Components []Component `json:"components"`
	Flags      int         `json:"flags"`
	Files      []File      `json:"attachments,omitempty"`

	// By is the member who wrote it, or "" for the bot.
	By string `json:"by,omitempty"`
	// For is the one member who sees an ephemeral message.
	For string `json:"for,omitempty"`
	// Pinged lists the members who were notified, and "everyone" or a role if those were.
	Pinged []string `json:"pinged,omitempty"`

	nonce   string
	sent    time.Time
	deleted bool
}

// Embed is the part of an embed that the stand-in shows.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color,omitempty"`
	Fields      []struct {
		Name   string `json:"name"`
		Value  string `json:"value"`
		Inline bool   `json:"inline,omitempty"`
	} `json:"fields,omitempty"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	// Image has the URL attachment://NAME if it shows one of the message's files.
	Image struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
	// Author is the line above the title.
	Author struct {
		Name string `json:"name"`
	} `json:"author,omitzero"`
	// Thumbnail is the small picture at the top right. The stand-in never fetches it.
	Thumbnail struct {
		URL string `json:"url"`
	} `json:"thumbnail,omitzero"`
}

// Component is a row, a button or a select.
type Component struct {
	Type       int         `json:"type"`
	Components []Component `json:"components,omitempty"`
	CustomID   string      `json:"custom_id,omitempty"`
	Label      string      `json:"label,omitempty"`
	Style      int         `json:"style,omitempty"`
	Disabled   bool        `json:"disabled,omitempty"`
	Emoji      struct {
		Name string `json:"name"`
	} `json:"emoji,omitzero"`
	Placeholder string `json:"placeholder,omitempty"`
	Options     []struct {
		Label       string `json:"label"`
		Value       string `json:"value"`
		Description string `json:"description,omitempty"`
		Default     bool   `json:"default,omitempty"`
	} `json:"options,omitempty"`
	// MinValues and MaxValues say how many values a select takes. Each is 1 if it is left out.
	MinValues *int `json:"min_values,omitempty"`
	MaxValues *int `json:"max_values,omitempty"`
	// DefaultValues holds the members that a user select shows as picked.
	DefaultValues []struct {
		ID   string `json:"id"`
		Type string `json:"type"`
	} `json:"default_values,omitempty"`
}

// Control is one thing that can be pressed: a button, or an option of a select.
type Control struct {
	Label, CustomID string
	// Value is empty for a button.
	Value string
}

// Controls lists what can be pressed on the message. For a user select, see UserSelects.
func (m Message) Controls() (controls []Control) {
	for _, row := range m.Components {
		controls = append(controls, row.controls()...)
	}
	return controls
}

// controls lists what can be pressed in a row.
func (c Component) controls() (controls []Control) {
	for _, item := range c.Components {
		if item.Disabled {
			continue
		}
		if item.Type == typeButton {
			controls = append(controls, Control{Label: item.Label, CustomID: item.CustomID})
		}
		for _, option := range item.Options {
			controls = append(controls, Control{Label: option.Label, CustomID: item.CustomID, Value: option.Value})
		}
	}
	return controls
}

// Text returns the message as lines of text, with its Markdown and mentions as they were sent.
func (m Message) Text() string {
	lines := []string{m.Content}
	for _, e := range m.Embeds {
		for line := range strings.SplitSeq(e.text(), "\n") {
			lines = append(lines, strings.TrimSpace("│ "+line))
		}
	}
	for _, row := range m.Components {
		var labels []string
		for _, control := range row.controls() {
			if control.Value == "" {
				labels = append(labels, "["+control.Label+"]")
			} else {
				labels = append(labels, "‹"+control.Label+"›")
			}
		}
		for _, item := range row.Components {
			if item.isOpenUserSelect() {
				labels = append(labels, item.userSelectText())
			}
		}
		lines = append(lines, strings.Join(labels, " "))
	}
	for _, file := range m.Files {
		lines = append(lines, "📎 "+file.Name)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func (e Embed) text() string {
	var parts []string
	if e.Author.Name != "" {
		parts = append(parts, e.Author.Name+":")
	}
	parts = append(parts, e.Title, e.Description)
	for _, field := range e.Fields {
		parts = append(parts, field.Name+"\n  "+strings.ReplaceAll(field.Value, "\n", "\n  "))
	}
	if e.Thumbnail.URL != "" {
		parts = append(parts, "(portrait "+e.Thumbnail.URL+")")
	}
	parts = append(parts, e.Footer.Text)
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(parts, "\n")
}

// Readable replaces the mentions of members in a text by their names,
// and the mention of a command by the command in backticks.
func (s *Server) Readable(text string) string {
	for _, member := range s.Members() {
		text = strings.ReplaceAll(text, "<@"+member.ID+">", "@"+member.Name)
	}
	return commandMention.ReplaceAllString(text, "`/$1`")
}

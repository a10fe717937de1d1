package standin

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	flagEphemeral = 64

	typeRow    = 1
	typeButton = 2
	typeSelect = 3
)

// Message is a message of the bot's, as it stands.
type Message struct {
	ID         string      `json:"id"`
	Channel    string      `json:"channel_id"`
	Content    string      `json:"content"`
	Embeds     []Embed     `json:"embeds"`
	Components []Component `json:"components"`
	Flags      int         `json:"flags"`
	Files      []File      `json:"attachments,omitempty"`

	// For is the one member who sees an ephemeral message.
	For string `json:"for,omitempty"`
	// Pinged lists the members who were notified, and "everyone" or a role if those were.
	Pinged []string `json:"pinged,omitempty"`

	nonce string
	sent  time.Time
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
}

// File is an attachment.
type File struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	URL  string `json:"url"`
	Size int    `json:"size"`
	Data []byte `json:"-"`
}

// Control is one thing that can be pressed: a button, or an option of a select.
type Control struct {
	Label, CustomID string
	// Value is empty for a button.
	Value string
}

// Controls lists what can be pressed on the message.
func (m Message) Controls() (controls []Control) {
	for _, row := range m.Components {
		for _, c := range row.Components {
			if c.Type == typeButton && !c.Disabled {
				controls = append(controls, Control{Label: c.Label, CustomID: c.CustomID})
			}
			for _, option := range c.Options {
				controls = append(controls, Control{option.Label, c.CustomID, option.Value})
			}
		}
	}
	return controls
}

// Text returns the message as lines of text, with its Markdown and mentions as they were sent.
func (m Message) Text() string {
	lines := []string{m.Content}
	for _, e := range m.Embeds {
		parts := []string{e.Title, e.Description}
		for _, field := range e.Fields {
			parts = append(parts, field.Name+"\n  "+strings.ReplaceAll(field.Value, "\n", "\n  "))
		}
		parts = slices.DeleteFunc(append(parts, e.Footer.Text), func(part string) bool { return part == "" })
		for line := range strings.SplitSeq(strings.Join(parts, "\n"), "\n") {
			lines = append(lines, strings.TrimSpace("│ "+line))
		}
	}
	for _, row := range m.Components {
		var labels []string
		for _, control := range (Message{Components: []Component{row}}).Controls() {
			if control.Value == "" {
				labels = append(labels, "["+control.Label+"]")
			} else {
				labels = append(labels, "‹"+control.Label+"›")
			}
		}
		lines = append(lines, strings.Join(labels, " "))
	}
	for _, file := range m.Files {
		lines = append(lines, "📎 "+file.Name)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// Readable replaces the mentions of members in a text by their names.
func (s *Server) Readable(text string) string {
	for _, member := range s.Members() {
		text = strings.ReplaceAll(text, "<@"+member.ID+">", "@"+member.Name)
	}
	return text
}

// payload is a message as a bot sends it. In an edit, a nil field stays as it is.
type payload struct {
	Content         *string      `json:"content"`
	Embeds          *[]Embed     `json:"embeds"`
	Components      *[]Component `json:"components"`
	Flags           int          `json:"flags"`
	Nonce           string       `json:"nonce"`
	EnforceNonce    bool         `json:"enforce_nonce"`
	AllowedMentions *struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
	} `json:"allowed_mentions"`
}

// over returns a message with the payload applied, or why Discord would refuse it.
func (p payload) over(m Message, files []File) (Message, error) {
	m.Content, m.Embeds, m.Components = *cmp.Or(p.Content, &m.Content), *cmp.Or(p.Embeds, &m.Embeds), *cmp.Or(p.Components, &m.Components)
	m.Files = slices.Concat(m.Files, files)
	if allowed := p.AllowedMentions; allowed != nil && len(allowed.Users) > 0 && slices.Contains(allowed.Parse, "users") {
		return m, fmt.Errorf("allowed_mentions: users are both parsed and listed")
	}
	return m, cmp.Or(length("nonce", p.Nonce, 0, 25), m.check())
}

var mentionPattern = regexp.MustCompile(`@(everyone|here)|<@(&?)([0-9]+)>`)

// pings lists whom a new message notifies. No escaping is documented to stop a ping, so none does here.
func (p payload) pings(content string) (pinged []string) {
	for _, found := range mentionPattern.FindAllStringSubmatch(content, -1) {
		kind, who := "users", found[3]
		if found[1] != "" {
			kind, who = "everyone", "everyone"
		} else if found[2] != "" {
			kind = "roles"
		}
		allowed := p.AllowedMentions
		if (allowed == nil || slices.Contains(allowed.Parse, kind) || slices.Contains(allowed.Users, who)) && !slices.Contains(pinged, who) {
			pinged = append(pinged, who)
		}
	}
	return pinged
}

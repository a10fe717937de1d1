package standin

import (
	"encoding/json"
	"errors"
	"fmt"
)

const (
	typeTextInput = 4
	typeLabel     = 18
	longestInput  = 4000

	styleShort     = 1
	styleParagraph = 2
)

// Modal is a form that the bot has opened in answer to a command or a press.
type Modal struct {
	CustomID string  `json:"custom_id"`
	Title    string  `json:"title"`
	Labels   []Label `json:"components"`
}

// Label holds one input of a modal, and the words above it. The older form, an input in a row, is not taken.
type Label struct {
	Type        int       `json:"type"`
	Text        string    `json:"label,omitempty"`
	Description string    `json:"description,omitempty"`
	Input       TextInput `json:"component"`
}

// TextInput is a box to type in. Value is what it holds at first.
type TextInput struct {
	Type     int    `json:"type"`
	CustomID string `json:"custom_id"`
	// Label must be empty, since the input is in one.
	Label       string `json:"label,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
	Value       string `json:"value"`
	// Required is taken as true if it is left out.
	Required  *bool `json:"required,omitempty"`
	MinLength int   `json:"min_length,omitempty"`
	MaxLength int   `json:"max_length,omitempty"`
	// Style is 1 for a single line, and 2 for a paragraph.
	Style int `json:"style,omitempty"`
}

func (i *Interaction) openModal(callback []byte) *Fault {
	var body struct {
		Data Modal `json:"data"`
	}
	if err := json.Unmarshal(callback, &body); err != nil {
		return invalidBody(err)
	}
	modal := body.Data
	if err := modal.check(); err != nil {
		return invalidBody(err)
	}
	i.server.noteMentionsInPlainText(modal.texts())
	i.reply.Modal = i.server.shownModal(i.member, modal)
	return nil
}

// modalKey names a modal on one member's phone.
type modalKey struct{ member, customID string }

// shownModal returns what a phone shows for a modal: the first that it has received with that id.
func (s *Server) shownModal(member string, sent Modal) *Modal {
	key := modalKey{member, sent.CustomID}
	if s.modals[key] == nil {
		s.modals[key] = &sent
	}
	return s.modals[key]
}

func (m Modal) check() error {
	problems := []error{
		checkLength("custom id", m.CustomID, 1, 100),
		checkLength("title", m.Title, 1, 45),
		checkRange("labels", len(m.Labels), 1, 5),
	}
	var ids []string
	for _, label := range m.Labels {
		input := label.Input
		ids = append(ids, input.CustomID)
		problems = append(problems,
			checkRange("label type", label.Type, typeLabel, typeLabel),
			checkLength("label", label.Text, 1, 45),
			checkLength("description", label.Description, 0, 100),
			checkRange("component type", input.Type, typeTextInput, typeTextInput),
			checkRange("input style", input.Style, styleShort, styleParagraph),
			checkLength("custom id", input.CustomID, 1, 100),
			checkLength("an input's own label", input.Label, 0, 0),
			checkLength("placeholder", input.Placeholder, 0, 100),
			checkRange("max length", input.MaxLength, 0, longestInput),
			checkRange("min length", input.MinLength, 0, input.longest()),
			checkLength("value", input.Value, 0, input.longest()),
		)
	}
	return errors.Join(append(problems, checkDistinct("custom ids", ids))...)
}

func (t TextInput) longest() int {
	if t.MaxLength == 0 {
		return longestInput
	}
	return t.MaxLength
}

// accept says why Discord's client would not send a text for the input.
func (t TextInput) accept(text string) error {
	if optional := t.Required != nil && !*t.Required; optional && text == "" {
		return nil
	}
	return checkLength("the text", text, max(t.MinLength, 1), t.longest())
}

// Submit prepares the sending of the modal that answered an interaction, with a text for each of its inputs.
// A modal stays open for as long as the member likes, and closing it sends nothing.
func (s *Server) Submit(member Member, opener *Interaction, texts ...string) (*Interaction, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	modal := opener.reply.Modal
	switch {
	case modal == nil || opener.member != member.ID:
		return nil, errors.New("no modal was opened for that member")
	case len(texts) != len(modal.Labels):
		return nil, fmt.Errorf("the modal has %d inputs, not %d", len(modal.Labels), len(texts))
	}
	var filled []Label
	for at, text := range texts {
		input := modal.Labels[at].Input
		if err := input.accept(text); err != nil {
			return nil, err
		}
		sent := TextInput{Type: typeTextInput, CustomID: input.CustomID, Value: text}
		filled = append(filled, Label{Type: typeLabel, Input: sent})
	}
	i, err := s.newInteraction(kindModalSubmit, member, opener.event.ChannelID, s.nextSecond())
	if err != nil {
		return nil, err
	}
	i.event.Message = opener.event.Message
	i.event.Data.CustomID, i.event.Data.Labels = modal.CustomID, filled
	return i, nil
}

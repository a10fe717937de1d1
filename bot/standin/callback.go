package standin

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
)

const (
	callbackWindow = 3 * time.Second
	tokenLife      = 15 * time.Minute
)

// The types of callback.
const (
	callbackMessage  = 4
	callbackThinking = 5
	callbackUpdate   = 7
	callbackChoices  = 8
	callbackModal    = 9
)

func (s *Server) callback(r Request) ([]byte, *Fault) {
	i := s.interactions[r.http.PathValue("interaction_token")]
	switch {
	case i != nil && i.answered:
		return nil, &Fault{Status: http.StatusBadRequest, Code: 40060}
	case i == nil || s.config.Now().Sub(i.created) > callbackWindow:
		return nil, &Fault{Status: http.StatusNotFound, Code: 10062}
	}
	if fault := i.answer(r); fault != nil {
		return nil, fault
	}
	i.answered = true
	if !i.reply.Deferred {
		i.finish()
	}
	return nil, nil
}

// answer carries out a callback, if its type suits the interaction.
func (i *Interaction) answer(r Request) *Fault {
	var body struct {
		Type int `json:"type"`
		Data *struct {
			payload
			Choices *[]Choice `json:"choices"`
		} `json:"data"`
	}
	if err := json.Unmarshal(r.Body, &body); err != nil {
		return invalidBody(err)
	}
	data := body.Data
	if data == nil {
		return invalidBody(errors.New("data is missing"))
	}
	switch {
	case i.event.Type == kindAutocomplete && body.Type == callbackChoices:
		return i.suggest(data.Choices)
	case (i.event.Type == kindCommand || i.event.Type == kindComponent) && body.Type == callbackModal:
		return i.openModal(r.Body)
	case i.event.Message != nil && body.Type == callbackUpdate: // A press has one, and so has a modal that it opened.
		return i.update(data.payload, r.Files)
	case i.event.Type != kindAutocomplete && (body.Type == callbackMessage || body.Type == callbackThinking):
		return i.create(data.payload, r.Files, body.Type == callbackThinking)
	}
	return invalidBody(fmt.Errorf("callback %d does not answer an interaction of type %d", body.Type, i.event.Type))
}

func (i *Interaction) suggest(choices *[]Choice) *Fault {
	if choices == nil {
		return invalidBody(errors.New("choices is missing"))
	}
	if err := checkChoices(*choices); err != nil {
		return invalidBody(err)
	}
	for _, choice := range *choices {
		// A client sometimes sends the name in place of the value, so the option must have room for both.
		if err := errors.Join(i.focused.checkString(choice.Name), i.focused.checkString(choice.Value)); err != nil {
			return invalidBody(fmt.Errorf("the choice %q: %w", choice.Name, err))
		}
	}
	i.reply.Choices = *choices
	return nil
}

func (i *Interaction) update(p payload, files []File) *Fault {
	// A member may press a message and then dismiss it. The edit then goes to a copy that nobody sees.
	i.original = new(*i.event.Message)
	if c := i.server.channels[i.event.ChannelID]; c != nil {
		if shown := c.message(i.original.ID); shown != nil {
			i.original = shown
		}
	}
	i.reply.InPlace = true
	return i.server.apply(i.original, p, files)
}

func (i *Interaction) create(p payload, files []File, thinking bool) (fault *Fault) {
	base := Message{Flags: p.Flags}
	if p.Flags&flagEphemeral != 0 {
		base.For = i.member
	}
	i.reply.Deferred = thinking
	if thinking {
		base.Content = "thinking…"
	}
	c := i.server.channels[i.event.ChannelID]
	if c == nil {
		c = new(channel) // The channel was deleted, so the answer goes where nobody sees it.
	}
	i.original, fault = i.server.add(c, p, base, files)
	return fault
}

func (i *Interaction) finish() {
	if _, answered := i.Reply(); answered {
		return
	}
	if i.original != nil {
		i.reply.Message = *i.original
	}
	close(i.replied)
}

// tokenFor returns the interaction whose token a request has, if that can still reach its message.
func (s *Server) tokenFor(r Request) (*Interaction, *Fault) {
	i := s.interactions[r.http.PathValue("webhook_token")]
	switch {
	case i == nil && s.forgotten:
		return nil, &Fault{Status: http.StatusUnauthorized, Code: 50027}
	case i == nil || i.original == nil:
		return nil, violation(http.StatusNotFound, 10015, errors.New("no callback came first"))
	case s.config.Now().Sub(i.created) > tokenLife:
		return nil, &Fault{Status: http.StatusUnauthorized, Code: 50027}
	case i.original.deleted:
		return nil, &Fault{Status: http.StatusNotFound, Code: 10008}
	}
	return i, nil
}

func (s *Server) editOriginal(r Request) ([]byte, *Fault) {
	i, fault := s.tokenFor(r)
	if fault != nil {
		return nil, fault
	}
	answer, fault := s.edit(i.original, r.Body, r.Files)
	if fault == nil {
		i.finish()
	}
	return answer, fault
}

func (s *Server) deleteOriginal(r Request) ([]byte, *Fault) {
	i, fault := s.tokenFor(r)
	if fault != nil {
		return nil, fault
	}
	i.original.deleted = true
	if c := s.channels[i.event.ChannelID]; c != nil {
		c.dropDeleted()
	}
	return nil, nil
}

// ForgetInteractions lets every token so far expire, which frees the stand-in's memory of them.
func (s *Server) ForgetInteractions() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interactions, s.forgotten = map[string]*Interaction{}, true
}

package bot

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"duelbot/bot/standin"
	"duelbot/rules/lang"
)

// tableServer is the stand-in as a test uses it. If the bot speaks the pseudo-language, it turns what the test
// reads back into English, so that any test can run in either. It also keeps what members have typed.
type tableServer struct {
	*standin.Server
	inPseudo bool

	mu    sync.Mutex
	typed []string
	// suggested has each suggestion's label as the bot sent it, by its English.
	suggested map[string]string
}

func (s *tableServer) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

func (s *tableServer) keepTyped(texts ...string) {
	if s.inPseudo {
		defer s.lock()()
		s.typed = append(s.typed, texts...)
	}
}

func (s *tableServer) Command(by standin.Member, channel string, c standin.Call) (*standin.Interaction, error) {
	c.Options = s.withLabelsAsSent(c.Options)
	s.keepTyped(append(slices.Collect(maps.Values(c.Options)), by.Name)...)
	return s.Server.Command(by, channel, c)
}

// withLabelsAsSent is for a test that gives a suggestion's label as an option's value.
func (s *tableServer) withLabelsAsSent(options map[string]string) map[string]string {
	defer s.lock()()
	options = maps.Clone(options)
	for name, value := range options {
		options[name] = cmp.Or(s.suggested[value], value)
	}
	return options
}

func (s *tableServer) Submit(by standin.Member, opener *standin.Interaction, text string) (*standin.Interaction, error) {
	s.keepTyped(text)
	return s.Server.Submit(by, opener, text)
}

func (s *tableServer) Upload(name string, data []byte) standin.File {
	s.keepTyped(name, string(data))
	return s.Server.Upload(name, data)
}

func (s *tableServer) Messages(channel, member string) []standin.Message {
	messages := s.Server.Messages(channel, member)
	if !s.inPseudo {
		return messages
	}
	return editCopies(messages, func(m *standin.Message) { editTexts(m, toEnglish) })
}

func (s *tableServer) Channels() []standin.Channel {
	channels := s.Server.Channels()
	if !s.inPseudo {
		return channels
	}
	return editCopies(channels, func(c *standin.Channel) { toEnglish(&c.Name) })
}

func (s *tableServer) replyInEnglish(reply standin.Reply) standin.Reply {
	if !s.inPseudo {
		return reply
	}
	defer s.lock()()
	for _, choice := range reply.Choices {
		s.suggested[lang.FromPseudo(choice.Name)] = choice.Name
	}
	editReplyTexts(&reply, toEnglish)
	return reply
}

func toEnglish(text *string) { *text = lang.FromPseudo(*text) }

// editCopies leaves the items themselves alone, since the stand-in still has them.
func editCopies[T any](items []T, edit func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		edit(&items[i])
	}
	return items
}

func editEach(edit func(*string), texts ...*string) {
	for _, text := range texts {
		edit(text)
	}
}

func editReplyTexts(reply *standin.Reply, edit func(*string)) {
	editTexts(&reply.Message, edit)
	reply.Choices = editCopies(reply.Choices, func(c *standin.Choice) { edit(&c.Name) })
	if reply.Modal != nil {
		reply.Modal = new(*reply.Modal)
		edit(&reply.Modal.Title)
		reply.Modal.Labels = editCopies(reply.Modal.Labels, func(l *standin.Label) {
			editEach(edit, &l.Text, &l.Description, &l.Input.Placeholder, &l.Input.Value)
		})
	}
}

// editTexts passes each text of a message to edit.
func editTexts(m *standin.Message, edit func(*string)) {
	edit(&m.Content)
	m.Embeds = editCopies(m.Embeds, func(e *standin.Embed) {
		editEach(edit, &e.Author.Name, &e.Title, &e.Description, &e.Footer.Text)
		e.Fields = slices.Clone(e.Fields)
		for i := range e.Fields {
			editEach(edit, &e.Fields[i].Name, &e.Fields[i].Value)
		}
	})
	m.Components = editCopies(m.Components, func(row *standin.Component) {
		row.Components = editCopies(row.Components, func(c *standin.Component) {
			editEach(edit, &c.Label, &c.Placeholder)
			c.Options = slices.Clone(c.Options)
			for i := range c.Options {
				editEach(edit, &c.Options[i].Label, &c.Options[i].Description)
			}
		})
	})
	m.Files = editCopies(m.Files, func(file *standin.File) {
		if isProse(*file) {
			text := string(file.Data)
			edit(&text)
			file.Data = []byte(text)
		}
	})
}

package standin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Interaction is one command or press. It reaches the bot when it is sent, which can be more than once.
type Interaction struct {
	server  *Server
	event   interactionEvent
	member  string
	created time.Time
	// madeAt is the time in its id, in milliseconds.
	madeAt uint64
	// focused is the option for which suggestions are asked.
	focused Command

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
	// Modal is set if the answer is a form, which Submit sends.
	Modal *Modal
}

// nextSecond returns a time for an interaction's id. They are a second apart, so that none looks like a double tap.
func (s *Server) nextSecond() uint64 {
	s.lastID += uint64(time.Second.Milliseconds())
	return s.lastID
}

func (s *Server) newInteraction(kind int, member Member, channel string, madeAt uint64) (*Interaction, error) {
	c := s.channels[channel]
	if c == nil {
		return nil, errors.New("there is no such channel")
	}
	id := snowflake(madeAt)
	event := interactionEvent{
		ID:          id,
		Application: applicationID,
		Type:        kind,
		Token:       "interaction-token-" + id,
		Guild:       c.Guild,
		ChannelID:   c.ID,
		Permissions: allPermissions &^ c.Denied,
		Locale:      cmp.Or(member.Locale, s.localeOf(c.Guild)),
	}
	event.Channel.LastMessage = c.lastMessage(s.config.LastMessage)
	event.Channel.Type = c.Type
	if c.Parent != "" {
		event.Channel.Type = cmp.Or(c.Type, publicThread)
		event.Channel.Parent = c.Parent
	}
	// Discord names the user directly in a DM, and inside the member in a server.
	if c.Guild == "" {
		event.User = member.user()
	} else {
		event.GuildLocale = s.localeOf(c.Guild)
		event.Member = member.in(c)
		event.Member.User = member.user()
	}
	i := &Interaction{
		server:  s,
		event:   event,
		member:  member.ID,
		created: s.config.Now(),
		madeAt:  madeAt,
		replied: make(chan struct{}),
	}
	s.interactions[i.event.Token] = i
	return i, nil
}

// Command prepares a slash command, or says why Discord's client would not send it.
func (s *Server) Command(member Member, channel string, call Call) (*Interaction, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	kind := kindCommand
	if call.Focused != "" {
		kind = kindAutocomplete
	}
	i, err := s.newInteraction(kind, member, channel, s.nextSecond())
	if err != nil {
		return nil, err
	}
	named := newResolved()
	root := Command{Options: s.slashCommands()}
	given, err := root.fill(strings.Split(call.Path, " "), call, func(option Command, id string) error {
		if option.Name == call.Focused {
			i.focused = option
		}
		return s.resolve(&named, s.channels[channel], option, id)
	})
	if err != nil {
		return nil, err
	}
	command, _ := findCommand(root.Options, commandSlash, given[0].Name) // fill has found it.
	i.event.Data.CommandID, i.event.Data.CommandType, i.event.Data.Name = command.ID, command.Type, command.Name
	i.event.Data.Options = given[0].Options
	i.event.Data.Resolved = named
	return i, nil
}

func (s *Server) slashCommands() []Command {
	return slices.DeleteFunc(slices.Clone(s.commands), func(c Command) bool { return c.Type != commandSlash })
}

// UserCommand prepares a command from the context menu of the member target.
func (s *Server) UserCommand(member Member, channel, name string, target Member) (*Interaction, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	command, found := findCommand(s.commands, commandUser, name)
	if !found {
		return nil, fmt.Errorf("there is no user command %q", name)
	}
	i, err := s.newInteraction(kindCommand, member, channel, s.nextSecond())
	if err != nil {
		return nil, err
	}
	i.event.Data.CommandID, i.event.Data.CommandType, i.event.Data.Name = command.ID, command.Type, command.Name
	i.event.Data.Target = target.ID
	i.event.Data.Resolved = newResolved()
	if err := s.resolveUser(&i.event.Data.Resolved, s.channels[channel], target.ID); err != nil {
		return nil, err
	}
	return i, nil
}

func (s *Server) resolve(into *resolved, c *channel, option Command, id string) error {
	switch option.Type {
	case optionAttachment:
		into.Attachments[id] = s.files[id]
	case optionUser:
		return s.resolveUser(into, c, id)
	}
	return nil
}

func (s *Server) resolveUser(into *resolved, c *channel, id string) error {
	at := slices.IndexFunc(s.members, func(m Member) bool { return m.ID == id })
	if at < 0 {
		return errors.New("there is no such member")
	}
	into.Users[id] = s.members[at].user()
	if !s.members[at].Outsider {
		into.Members[id] = s.members[at].in(c)
	}
	return nil
}

// Press prepares a press on a message as the member last saw it, which may be out of date.
func (s *Server) Press(member Member, on Message, control Control) (*Interaction, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.press(member, on, control, s.nextSecond())
}

// PressAfter is Press for one whose id comes less than a second after an earlier one's, as in a double tap.
func (s *Server) PressAfter(
	earlier *Interaction, gap time.Duration, member Member, on Message, control Control,
) (*Interaction, error) {
	if gap < time.Millisecond || gap >= time.Second {
		return nil, errors.New("the gap must be from 1 to 999 ms")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	madeAt := earlier.madeAt + uint64(gap.Milliseconds())
	s.lastID = max(s.lastID, madeAt) // The next press must not look like a third tap.
	return s.press(member, on, control, madeAt)
}

func (s *Server) press(member Member, on Message, control Control, madeAt uint64) (*Interaction, error) {
	if on.For != "" && on.For != member.ID {
		return nil, errors.New("that message is another member's")
	}
	i, err := s.newInteraction(kindComponent, member, on.Channel, madeAt)
	if err != nil {
		return nil, err
	}
	i.event.Message = &on
	i.event.Data.CustomID = control.CustomID
	if control.Value == "" {
		i.event.Data.ComponentType = typeButton
	} else {
		i.event.Data.ComponentType = typeSelect
		i.event.Data.Values = []string{control.Value}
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

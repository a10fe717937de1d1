package bot

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"duelbot/bot/standin"
	"duelbot/rules/lang"
)

// member is somebody at a table.
type member struct {
	standin.Member
	table *table
	// panel is the last private message that they were sent.
	panel standin.Message
	// presses counts their commands and presses.
	presses int
}

func (t *table) Member(name string) *member {
	return &member{Member: t.server.AddMember(standin.Member{Name: name}), table: t}
}

func (t *table) Manager(name string) *member {
	m := t.Member(name)
	m.Manager = true
	return m
}

// Duel has Ayla challenge Brann.
func (t *table) Duel(options ...string) (ayla, brann *member) {
	t.Helper()
	ayla, brann = t.Member("Ayla"), t.Member("Brann")
	ayla.Run("/duel start", append(options, "opponent:"+brann.ID)...)
	return ayla, brann
}

// answer is the bot's reply to a member.
type answer struct {
	table *table
	standin.Reply
}

func (a answer) text() string { return a.table.server.Readable(a.Text()) }

var hasWord = regexp.MustCompile(`[A-Za-z]{2}`)

// Want checks that the answer holds each text, and lacks each that begins with "!".
// Where an English test runs in another language, it wants only the texts that have no words.
func (a answer) Want(texts ...string) answer {
	a.table.Helper()
	got := a.text()
	for _, text := range texts {
		unwanted, not := strings.CutPrefix(text, "!")
		if !not && a.table.language != lang.EnglishCode && hasWord.MatchString(text) {
			continue
		}
		if strings.Contains(got, unwanted) == not {
			a.table.Errorf("want %q in:\n%s", text, got)
		}
	}
	return a
}

// File returns the attachment whose name ends so, or nil.
func (a answer) File(ending string) []byte {
	for _, file := range a.Files {
		if strings.HasSuffix(file.Name, ending) {
			return file.Data
		}
	}
	return nil
}

func call(command string, options ...string) standin.Call {
	c := standin.Call{Path: strings.TrimPrefix(command, "/"), Options: map[string]string{}}
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		c.Options[name] = value
	}
	return c
}

func (m *member) command(c standin.Call) *standin.Interaction {
	m.table.Helper()
	interaction, err := m.table.server.Command(m.Member, m.table.channel.ID, c)
	m.table.must(err)
	return interaction
}

// Run sends a slash command, each option as "name:value".
func (m *member) Run(command string, options ...string) answer {
	m.table.Helper()
	said := strings.Join(append([]string{command}, options...), " ")
	for _, other := range m.table.server.Members() {
		said = strings.ReplaceAll(said, other.ID, "@"+other.Name)
	}
	return m.do(m.command(call(command, options...)), "runs "+said)
}

// Suggestions returns the names offered for an option being typed.
func (m *member) Suggestions(command, option string) (names []string) {
	m.table.Helper()
	c := call(command, option)
	c.Focused, _, _ = strings.Cut(option, ":")
	for _, choice := range m.send(m.command(c)).Choices {
		names = append(names, choice.Name)
	}
	return names
}

// controlOn finds a control by its label, or by the move that ends its id or value.
func controlOn(on standin.Message, name string) (standin.Control, bool) {
	controls := on.Controls()
	at := slices.IndexFunc(controls, func(c standin.Control) bool {
		return c.Label == name || c.Value == name || strings.HasSuffix(c.CustomID, ":"+name)
	})
	if at < 0 {
		return standin.Control{}, false
	}
	return controls[at], true
}

// prepare makes a press without sending it.
func (m *member) prepare(on standin.Message, name string) *standin.Interaction {
	m.table.Helper()
	c, found := m.table.findControl(on, name)
	if !found {
		m.table.Fatalf("%s finds no %q on:\n%s", m.Name, name, on.Text())
	}
	interaction, err := m.table.server.Press(m.Member, on, c)
	m.table.must(err)
	return interaction
}

// Press presses a control of the newest card.
func (m *member) Press(name string) answer {
	m.table.Helper()
	return m.PressOn(m.table.Card(), name)
}

// Panel returns the member's last private message, as it stands now if it is still in view.
func (m *member) Panel() answer {
	for _, message := range m.table.server.Messages(m.panel.Channel, m.ID) {
		if message.ID == m.panel.ID {
			m.panel = message
		}
	}
	return answer{m.table, standin.Reply{Message: m.panel}}
}

// Pick presses a control of the member's last private message.
func (m *member) Pick(name string) answer {
	m.table.Helper()
	return m.PressOn(m.Panel().Message, name)
}

func (m *member) PressOn(on standin.Message, name string) answer {
	m.table.Helper()
	where := "the card"
	if on.For != "" {
		where = "their panel"
	}
	return m.do(m.prepare(on, name), fmt.Sprintf("presses %s on %s", name, where))
}

// form is a modal that a member has open.
type form struct {
	*standin.Modal
	by     *member
	opener *standin.Interaction
}

// OpenForm presses a button that opens a modal.
func (m *member) OpenForm(on standin.Message, name string) form {
	m.table.Helper()
	opener := m.prepare(on, name)
	a := m.send(opener)
	if a.Modal == nil {
		m.table.Fatalf("%s gets no modal, but:\n%s", m.Name, a.text())
	}
	return form{Modal: a.Modal, by: m, opener: opener}
}

// Text returns what the form holds when it opens.
func (f form) Text() string { return f.Labels[0].Input.Value }

func (f form) prepare(text string) *standin.Interaction {
	f.by.table.Helper()
	submission, err := f.by.table.server.Submit(f.by.Member, f.opener, text)
	f.by.table.must(err)
	return submission
}

func (f form) Submit(text string) answer {
	f.by.table.Helper()
	return f.by.do(f.prepare(text), fmt.Sprintf("writes in the form “%s”: %s", f.Title, text))
}

// Describe presses Describe on the newest card, and submits a text.
func (m *member) Describe(text string) answer {
	m.table.Helper()
	return m.OpenForm(m.table.Card(), "Describe").Submit(text)
}

// send waits for the answer, which must be private, but not for the card.
func (m *member) send(interaction *standin.Interaction) answer {
	t := m.table
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	reply, err := interaction.Do(ctx)
	if err != nil {
		t.Fatalf("%v; violations: %q; the log:\n%s", err, t.server.Violations(), t.Log())
	}
	if reply = t.server.replyInEnglish(reply); reply.ID != "" {
		if m.panel = reply.Message; reply.For != m.ID {
			t.Errorf("an answer to %s is not theirs alone:\n%s", m.Name, reply.Text())
		}
	}
	return answer{t, reply}
}

func (m *member) do(interaction *standin.Interaction, what string) answer {
	t := m.table
	t.Helper()
	m.presses++
	a := m.send(interaction)
	t.Settle()
	t.note("▶ %s %s", m.Name, what)
	t.noteAnswer(m.Name, a.Message)
	t.noteCards()
	return a
}

// exchange has two members press a move each.
func exchange(first *member, firstMove string, second *member, secondMove string) {
	first.table.Helper()
	first.Press(firstMove)
	second.Press(secondMove)
}

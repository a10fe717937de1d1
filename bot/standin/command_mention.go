package standin

// Discord takes a message whose mention of a command is broken, and shows the reader its raw text.
// So the stand-in takes it too, and notes a violation.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// commandMention matches "</duel start:ID>", with the path and the id.
	commandMention = regexp.MustCompile(`</([^<>:\\\n]+):(\d*)>`)
	// escapeOrCode matches a backslash with the character that it escapes, a code block, or a code span.
	escapeOrCode = regexp.MustCompile("(?s)\\\\.|```.*?```|`[^`]+`")
)

func (s *Server) noteBrokenMentions(m Message) {
	markdown, plain := m.texts()
	for _, text := range markdown {
		if !strings.Contains(text, "</") {
			continue
		}
		plain = append(plain, escapeOrCode.FindAllString(text, -1)...)
		for _, found := range commandMention.FindAllStringSubmatch(escapeOrCode.ReplaceAllString(text, " "), -1) {
			if mention, path, id := found[0], found[1], found[2]; !s.hasCommand(path, id) {
				s.violations = append(s.violations, mention+" is not a registered command")
			}
		}
	}
	s.noteMentionsInPlainText(plain)
}

func (s *Server) noteMentionsInPlainText(texts []string) {
	for _, text := range texts {
		if strings.Contains(text, "</") && commandMention.MatchString(text) {
			s.violations = append(s.violations, fmt.Sprintf("%q mentions a command where Discord shows none", text))
		}
	}
}

// hasCommand reports whether a path can be run, and id is that of its top-level command.
func (s *Server) hasCommand(path, id string) bool {
	root := Command{Options: slices.DeleteFunc(s.slashCommands(), func(c Command) bool { return c.ID != id })}
	return root.leadsTo(strings.Split(path, " "))
}

func (c Command) leadsTo(words []string) bool {
	if len(words) == 0 {
		return !slices.ContainsFunc(c.Options, Command.isCommand)
	}
	return slices.ContainsFunc(c.Options, func(o Command) bool {
		return o.isCommand() && o.Name == words[0] && o.leadsTo(words[1:])
	})
}

// texts returns the parts of a message in which a mention works, and those in which it does not.
func (m Message) texts() (markdown, plain []string) {
	markdown = []string{m.Content}
	for _, e := range m.Embeds {
		markdown = append(markdown, e.Description)
		plain = append(plain, e.Author.Name, e.Title, e.Footer.Text)
		for _, field := range e.Fields {
			markdown = append(markdown, field.Value)
			plain = append(plain, field.Name)
		}
	}
	for _, item := range m.items() {
		plain = append(plain, item.Label, item.Placeholder)
		for _, option := range item.Options {
			plain = append(plain, option.Label, option.Description)
		}
	}
	return markdown, plain
}

// texts returns the bot's own words in a modal. A mention works in none of them.
func (m Modal) texts() []string {
	texts := []string{m.Title}
	for _, label := range m.Labels {
		texts = append(texts, label.Text, label.Description, label.Input.Placeholder)
	}
	return texts
}

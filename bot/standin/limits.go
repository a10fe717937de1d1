package standin

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

const maxFileSize = 10 << 20

func units(text string) int { return len(utf16.Encode([]rune(text))) }

func length(what, text string, least, most int) error { return count(what, units(text), least, most) }

func count(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s: %d is not within %d to %d", what, n, least, most)
	}
	return nil
}

func distinct(what string, values []string) error {
	if len(slices.Compact(slices.Sorted(slices.Values(values)))) != len(values) {
		return fmt.Errorf("%s: not distinct: %q", what, values)
	}
	return nil
}

func (m Message) check() error {
	problems := []error{
		length("content", m.Content, 0, 2000), count("embeds", len(m.Embeds), 0, 10),
		count("rows", len(m.Components), 0, 5), count("files", len(m.Files), 0, 10),
	}
	if strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Components)+len(m.Files) == 0 {
		problems = append(problems, errors.New("the message is empty"))
	}
	total := 0
	for _, e := range m.Embeds {
		total += units(e.Title + e.Description + e.Footer.Text)
		problems = append(problems, length("title", e.Title, 0, 256), length("description", e.Description, 0, 4096),
			length("footer", e.Footer.Text, 0, 2048), count("fields", len(e.Fields), 0, 25))
		for _, field := range e.Fields {
			total += units(field.Name + field.Value)
			problems = append(problems, length("field name", field.Name, 1, 256), length("field value", field.Value, 1, 1024))
		}
	}
	var ids []string
	for _, row := range m.Components {
		problems = append(problems, count("row type", row.Type, typeRow, typeRow), count("row", len(row.Components), 1, 5))
		for _, c := range row.Components {
			ids, problems = append(ids, c.CustomID), append(problems, c.check(len(row.Components)))
		}
	}
	for _, file := range m.Files {
		problems = append(problems, count("file size", file.Size, 0, maxFileSize))
	}
	return errors.Join(append(problems, count("embed text", total, 0, 6000), distinct("custom ids", ids))...)
}

func (c Component) check(inRow int) error {
	problems := []error{length("custom id", c.CustomID, 1, 100), count("component type", c.Type, typeButton, typeSelect)}
	if c.Type == typeButton {
		return errors.Join(append(problems, length("label", c.Label, 1, 80), count("button style", c.Style, 1, 4))...)
	}
	var values []string
	for _, o := range c.Options {
		values = append(values, o.Value)
		problems = append(problems, length("option label", o.Label, 1, 100), length("option value", o.Value, 1, 100),
			length("option description", o.Description, 0, 100))
	}
	return errors.Join(append(problems, count("a select's row", inRow, 1, 1), count("options", len(c.Options), 1, 25),
		length("placeholder", c.Placeholder, 0, 150), distinct("option values", values))...)
}

func checkChoices(choices []Choice) error {
	problems := []error{count("choices", len(choices), 0, 25)}
	for _, choice := range choices {
		problems = append(problems, length("choice name", choice.Name, 1, 100), length("choice value", choice.Value, 0, 100))
	}
	return errors.Join(problems...)
}

var commandName = regexp.MustCompile(`^[-_'a-z0-9]{1,32}$`)

// check returns how many characters of a top-level command's 8,000 this part takes.
func (c Command) check(depth int) (size int, err error) {
	size = units(c.Name + c.Description)
	for _, choice := range c.Choices {
		size += units(choice.Name + choice.Value)
	}
	problems := []error{length("description", c.Description, 1, 100), count("options", len(c.Options), 0, 25), checkChoices(c.Choices)}
	if !commandName.MatchString(c.Name) || c.Autocomplete && c.Choices != nil || c.Type == optionGroup && depth != 1 {
		problems = append(problems, errors.New("bad name, nesting, or autocomplete with choices"))
	}
	var names []string
	for i, option := range c.Options {
		if i > 0 && option.Required && !c.Options[i-1].Required {
			problems = append(problems, errors.New("required options come first"))
		}
		optionSize, err := option.check(depth + 1)
		size, names, problems = size+optionSize, append(names, option.Name), append(problems, err)
	}
	if err := errors.Join(append(problems, distinct("options", names), count("size", size, 0, 8000))...); err != nil {
		return size, fmt.Errorf("%s: %w", c.Name, err)
	}
	return size, nil
}

package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The types of option.
const (
	optionSubcommand = 1
	optionGroup      = 2
	optionString     = 3
	optionInteger    = 4
	optionBoolean    = 5
	optionUser       = 6
	optionAttachment = 11
)

// Command is a registered command, or one of its subcommands or options.
type Command struct {
	Type         int       `json:"type"`
	Name         string    `json:"name"`
	Description  string    `json:"description"`
	Options      []Command `json:"options,omitempty"`
	Required     bool      `json:"required,omitempty"`
	Autocomplete bool      `json:"autocomplete,omitempty"`
	Choices      []Choice  `json:"choices,omitempty"`
	Min          *int      `json:"min_value,omitempty"`
	Max          *int      `json:"max_value,omitempty"`
	MaxLength    int       `json:"max_length,omitempty"`
}

// Choice is a value that an option offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (s *Server) register(r Request) ([]byte, *Fault) {
	var commands []Command
	if err := json.Unmarshal(r.Body, &commands); err != nil {
		return nil, invalidBody(err)
	}
	for _, command := range commands {
		if _, err := command.check(0); err != nil {
			return nil, invalidBody(err)
		}
	}
	s.commands = commands
	return r.Body, nil
}

// Commands lists the registered commands.
func (s *Server) Commands() []Command {
	defer s.lock()()
	return s.commands
}

// Call is a slash command as a member fills it in.
type Call struct {
	// Path is the command's words, such as "duel start".
	Path string
	// Options holds each value as text. A user, a role or a file is its id.
	Options map[string]string
	// Focused, if set, is the option being typed, and the call asks for suggestions.
	Focused string
}

type givenOption struct {
	Type    int             `json:"type"`
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value,omitempty"`
	Options []givenOption   `json:"options,omitempty"`
	Focused bool            `json:"focused,omitempty"`
}

// fill returns a call as Discord's client sends it, or why the client would not let it be sent.
func (c Command) fill(words []string, call Call, resolve func(Command, string) error) (given []givenOption, err error) {
	if len(words) > 0 {
		at := slices.IndexFunc(c.Options, func(o Command) bool { return o.Name == words[0] && o.Type <= optionGroup })
		if at < 0 {
			return nil, fmt.Errorf("there is no command /%s", call.Path)
		}
		given, err = c.Options[at].fill(words[1:], call, resolve)
		return []givenOption{{Type: c.Options[at].Type, Name: words[0], Options: given}}, err
	}
	for _, option := range c.Options {
		text, set := call.Options[option.Name]
		if option.Type <= optionGroup || !set && option.Required && call.Focused == "" {
			return nil, fmt.Errorf("/%s needs %s", call.Path, option.Name)
		}
		if !set {
			continue
		}
		value, err := option.value(text)
		if err = cmp.Or(err, resolve(option, text)); err != nil {
			return nil, fmt.Errorf("%s: %w", option.Name, err)
		}
		given = append(given, givenOption{Type: option.Type, Name: option.Name, Value: value, Focused: option.Name == call.Focused})
	}
	if len(given) != len(call.Options) {
		return nil, fmt.Errorf("/%s does not have all of the options %s", call.Path, strings.Join(slices.Sorted(maps.Keys(call.Options)), ", "))
	}
	return given, nil
}

func (c Command) value(text string) ([]byte, error) {
	switch c.Type {
	case optionBoolean:
		value, err := strconv.ParseBool(text)
		return encode(value), err
	case optionInteger:
		value, err := strconv.Atoi(text)
		return encode(value), cmp.Or(err, count("the number", value, *cmp.Or(c.Min, &value), *cmp.Or(c.Max, &value)))
	case optionString:
		if c.Choices != nil && !slices.ContainsFunc(c.Choices, func(choice Choice) bool { return choice.Value == text }) {
			return nil, fmt.Errorf("%q is not among the choices", text)
		}
		return encode(text), count("the length", utf8.RuneCountInString(text), 0, cmp.Or(c.MaxLength, 6000))
	}
	return encode(text), nil
}

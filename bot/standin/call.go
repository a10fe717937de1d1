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

// resolver adds to an interaction the user or the file that an option's text is the id of.
type resolver func(option Command, text string) error

// fill returns a call as Discord's client sends it, or why the client would not let it be sent.
func (c Command) fill(words []string, call Call, resolve resolver) ([]givenOption, error) {
	if len(words) == 0 {
		return c.fillOptions(call, resolve)
	}
	at := slices.IndexFunc(c.Options, func(o Command) bool { return o.Name == words[0] && o.isCommand() })
	if at < 0 {
		return nil, fmt.Errorf("there is no command /%s", call.Path)
	}
	subcommand := c.Options[at]
	given, err := subcommand.fill(words[1:], call, resolve)
	if err != nil {
		return nil, err
	}
	return []givenOption{{Type: subcommand.Type, Name: subcommand.Name, Options: given}}, nil
}

// isCommand tells a command, a group or a subcommand from an option that takes a value.
func (c Command) isCommand() bool { return c.Type <= optionGroup }

func (c Command) fillOptions(call Call, resolve resolver) ([]givenOption, error) {
	var given []givenOption
	for _, option := range c.Options {
		text, set := call.Options[option.Name]
		// A member who is still typing has not had to fill in the required options.
		missing := !set && option.Required && call.Focused == ""
		if option.isCommand() || missing {
			return nil, fmt.Errorf("/%s needs %s", call.Path, option.Name)
		}
		if !set {
			continue
		}
		value, err := option.value(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", option.Name, err)
		}
		if err := resolve(option, text); err != nil {
			return nil, fmt.Errorf("%s: %w", option.Name, err)
		}
		given = append(given, givenOption{
			Type:    option.Type,
			Name:    option.Name,
			Value:   value,
			Focused: option.Name == call.Focused,
		})
	}
	if len(given) != len(call.Options) {
		names := slices.Sorted(maps.Keys(call.Options))
		return nil, fmt.Errorf("/%s does not have all of the options %s", call.Path, strings.Join(names, ", "))
	}
	return given, nil
}

// value returns an option's text as JSON of the option's type.
func (c Command) value(text string) ([]byte, error) {
	offered := slices.ContainsFunc(c.Choices, func(choice Choice) bool { return choice.Value == text })
	if c.Choices != nil && !offered {
		return nil, fmt.Errorf("%q is not among the choices", text)
	}
	switch c.Type {
	case optionBoolean:
		value, err := strconv.ParseBool(text)
		return encode(value), err
	case optionInteger:
		value, err := strconv.Atoi(text)
		if err != nil {
			return nil, err
		}
		return encode(value), c.checkInteger(value)
	case optionString:
		return encode(text), c.checkString(text)
	}
	return encode(text), nil
}

func (c Command) checkInteger(value int) error {
	// Where the option sets no bound, the value is its own.
	least, most := value, value
	if c.Min != nil {
		least = *c.Min
	}
	if c.Max != nil {
		most = *c.Max
	}
	return checkRange("the number", value, least, most)
}

func (c Command) checkString(text string) error {
	const defaultMaxLength = 6000
	return checkRange("the length", utf8.RuneCountInString(text), 0, cmp.Or(c.MaxLength, defaultMaxLength))
}

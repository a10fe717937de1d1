package standin

import (
	"encoding/json"
	"strconv"
)

// The types of top-level command.
const (
	commandSlash = 1
	commandUser  = 2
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
	// ID is set on a top-level command once it is registered.
	ID           string        `json:"id,omitempty"`
	Type         int           `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Options      []Command     `json:"options,omitempty"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Min          *int          `json:"min_value,omitempty"`
	Max          *int          `json:"max_value,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
	Descriptions Localizations `json:"description_localizations,omitempty"`
	// IntegrationTypes says who can install a global command, and Contexts where it can be used. 0 is a server.
	IntegrationTypes []int `json:"integration_types,omitempty"`
	Contexts         []int `json:"contexts,omitempty"`
}

// Choice is a value that an option offers.
type Choice struct {
	Name  string        `json:"name"`
	Value string        `json:"value"`
	Names Localizations `json:"name_localizations,omitempty"`
}

// UnmarshalJSON also reads the choice of an integer option, whose value it keeps as its digits.
func (c *Choice) UnmarshalJSON(data []byte) error {
	var ofNumber struct {
		Name  string        `json:"name"`
		Value *int          `json:"value"`
		Names Localizations `json:"name_localizations"`
	}
	if json.Unmarshal(data, &ofNumber) == nil && ofNumber.Value != nil {
		*c = Choice{Name: ofNumber.Name, Value: strconv.Itoa(*ofNumber.Value), Names: ofNumber.Names}
		return nil
	}
	type ofText Choice
	return json.Unmarshal(data, (*ofText)(c))
}

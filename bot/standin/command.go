package standin

import "encoding/json"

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
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

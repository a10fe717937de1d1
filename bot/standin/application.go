package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"
)

// application is what Discord keeps of the bot's application. It is under the server's lock.
type application struct {
	// commandsByGuild has each server's own commands, and under "" the global ones. commands has them all.
	commandsByGuild map[string][]Command
	commands        []Command
	// commandsMade counts the ids given to commands.
	commandsMade         int
	interactionsEndpoint string
	// installScopes is nil for an application that has no Add App button.
	installScopes []string
}

// SetInteractionsEndpoint sets the Interactions Endpoint URL that the application reports. Nothing is sent there.
func (s *Server) SetInteractionsEndpoint(address string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interactionsEndpoint = address
}

// SetInstallScopes sets what the Add App button asks for in a server. A new application's asks only for the commands.
func (s *Server) SetInstallScopes(scopes ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.installScopes = scopes
}

type installParams struct {
	Scopes      []string `json:"scopes"`
	Permissions string   `json:"permissions"`
}

type installConfig struct {
	Params *installParams `json:"oauth2_install_params,omitempty"`
}

func (s *Server) describeApplication(Request) ([]byte, *Fault) {
	var inServer installConfig
	if s.installScopes != nil {
		inServer.Params = &installParams{Scopes: s.installScopes, Permissions: "0"}
	}
	described := struct {
		ID       string                   `json:"id"`
		Endpoint *string                  `json:"interactions_endpoint_url"`
		Installs map[string]installConfig `json:"integration_types_config"`
	}{ID: applicationID, Installs: map[string]installConfig{"0": inServer}}
	if s.interactionsEndpoint != "" {
		described.Endpoint = &s.interactionsEndpoint
	}
	return encode(described), nil
}

// listGuilds answers with a page of the bot's servers. Their ids are of one length, and so sort as text.
func (s *Server) listGuilds(r Request) ([]byte, *Fault) {
	query := r.http.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "200"))
	if err := errors.Join(err, checkRange("the number", limit, 1, 200)); err != nil {
		return nil, InvalidField("limit", "NUMBER_TYPE_MAX", err.Error())
	}
	page := []identified{}
	for _, id := range slices.Sorted(maps.Keys(s.guilds)) {
		if id > query.Get("after") && len(page) < limit {
			page = append(page, identified{id})
		}
	}
	return encode(page), nil
}

// guildOfCommands returns the server whose commands a request is about, or "" for the global ones.
func (s *Server) guildOfCommands(r Request) (string, *Fault) {
	guild := r.http.PathValue("guild_id")
	if guild != "" && !s.guilds[guild] {
		return "", &Fault{Status: http.StatusForbidden, Code: 50001}
	}
	return guild, nil
}

func (s *Server) listCommands(r Request) ([]byte, *Fault) {
	guild, fault := s.guildOfCommands(r)
	if fault != nil {
		return nil, fault
	}
	return encode(append([]Command{}, s.commandsByGuild[guild]...)), nil
}

func (s *Server) register(r Request) ([]byte, *Fault) {
	guild, fault := s.guildOfCommands(r)
	if fault != nil {
		return nil, fault
	}
	var commands []Command
	if err := json.Unmarshal(r.Body, &commands); err != nil {
		return nil, invalidBody(err)
	}
	for i, command := range commands {
		command.Type = cmp.Or(command.Type, commandSlash)
		if err := command.checkTopLevel(); err != nil {
			return nil, InvalidField(strconv.Itoa(i), "APPLICATION_COMMAND_INVALID", err.Error())
		}
		if _, twice := findCommand(commands[:i], command.Type, command.Name); twice {
			return nil, InvalidField(strconv.Itoa(i), "APPLICATION_COMMANDS_DUPLICATE_NAME", command.Name)
		}
		if guild == "" {
			command = command.withGlobalDefaults()
		}
		command.ID = s.commandID(guild, command)
		commands[i] = command
	}
	if s.commandsByGuild == nil {
		s.commandsByGuild = map[string][]Command{}
	}
	s.commandsByGuild[guild] = commands
	s.commands = nil
	for _, id := range slices.Sorted(maps.Keys(s.commandsByGuild)) {
		s.commands = append(s.commands, s.commandsByGuild[id]...)
	}
	return encode(append([]Command{}, commands...)), nil
}

// commandID returns the id that a command already has in a server, or for "" globally, or else a new one.
func (s *Server) commandID(guild string, command Command) string {
	if earlier, found := findCommand(s.commandsByGuild[guild], command.Type, command.Name); found {
		return earlier.ID
	}
	const base = 15e16 // Commands are numbered apart, so that registering them moves no other id.
	s.commandsMade++
	return strconv.FormatInt(base+int64(s.commandsMade), 10)
}

func findCommand(commands []Command, kind int, name string) (Command, bool) {
	at := slices.IndexFunc(commands, func(c Command) bool { return c.Type == kind && c.Name == name })
	if at < 0 {
		return Command{}, false
	}
	return commands[at], true
}

// withGlobalDefaults lets members install a command and use it anywhere, as a new application does unless told.
func (c Command) withGlobalDefaults() Command {
	if c.IntegrationTypes == nil {
		c.IntegrationTypes = []int{0, 1}
	}
	if c.Contexts == nil {
		c.Contexts = []int{0, 1, 2}
	}
	return c
}

// Commands lists the registered commands, global or of any server.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

// CommandsIn lists the commands that a server's members see: the global ones, and the server's own beside them.
func (s *Server) CommandsIn(guild string) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Concat(s.commandsByGuild[""], s.commandsByGuild[guild])
}

package standin

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/bwmarrin/discordgo"
)

const (
	duelCommand      = `{"name":"duel","description":"d","options":[{"type":1,"name":"start","description":"d"}]}`
	challengeCommand = `{"type":2,"name":"Challenge to a duel"}`
)

func putCommands(s *Server, guild, body string) ([]byte, *Fault) {
	request := Request{Body: []byte(body), http: new(http.Request)}
	request.http.SetPathValue("guild_id", guild)
	return s.register(request)
}

// registerBoth registers /duel start and a user command, and returns their ids.
func registerBoth(t *testing.T, s *Server, guild string) (duel, challenge string) {
	t.Helper()
	answer, fault := putCommands(s, guild, "["+duelCommand+","+challengeCommand+"]")
	if fault != nil {
		t.Fatal(fault.why)
	}
	var commands []discordgo.ApplicationCommand
	if err := json.Unmarshal(answer, &commands); err != nil {
		t.Fatal(err)
	}
	return commands[0].ID, commands[1].ID
}

// received returns an interaction as discordgo reads it.
func received(t *testing.T, i *Interaction) (read discordgo.Interaction) {
	t.Helper()
	if err := json.Unmarshal(encode(i.event), &read); err != nil {
		t.Fatal(err)
	}
	return read
}

func TestACommandKeepsItsIDWithinItsScope(t *testing.T) {
	s, _, _ := startWithAMessage(t)
	duel, challenge := registerBoth(t, s, "")
	if len(duel) != 18 || duel == challenge {
		t.Errorf("the ids are %q and %q", duel, challenge)
	}
	if again, _ := registerBoth(t, s, ""); again != duel {
		t.Errorf("the id %s has become %s", duel, again)
	}
	if inGuild, _ := registerBoth(t, s, s.AddGuild()); inGuild == duel {
		t.Error("a server's copy has the global id")
	}
}

func TestTheLimitsOfUserCommands(t *testing.T) {
	s, _, _ := startWithAMessage(t)
	for _, body := range []string{
		`[{"type":2,"name":"Challenge","description":"d"}]`,
		`[{"type":2,"name":"Challenge","options":[{"type":3,"name":"a","description":"d"}]}]`,
		`[{"type":2,"name":"A name of thirty-three characters"}]`,
		`[` + challengeCommand + `,` + challengeCommand + `]`,
	} {
		if _, fault := putCommands(s, "", body); fault == nil {
			t.Errorf("%s was registered", body)
		}
	}
}

func TestAUserCommandNamesItsTarget(t *testing.T) {
	s, ayla, said := startWithAMessage(t)
	brann := s.AddMember(Member{Name: "Brann"})
	_, id := registerBoth(t, s, "")
	command, err := s.UserCommand(ayla, said.Channel, "Challenge to a duel", brann)
	if err != nil {
		t.Fatal(err)
	}
	data := received(t, command).ApplicationCommandData()
	if data.ID != id || data.CommandType != discordgo.UserApplicationCommand || data.TargetID != brann.ID {
		t.Errorf("the data is %+v", data)
	}
	if data.Resolved.Users[brann.ID] == nil || data.Resolved.Members[brann.ID].Nick != "Brann" {
		t.Errorf("resolved is %+v", data.Resolved)
	}
	if _, err := s.UserCommand(ayla, said.Channel, "duel", brann); err == nil {
		t.Error("a slash command was run on a member")
	}
}

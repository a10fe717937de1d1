package standin

import "testing"

func TestAvatarsReachDiscordgo(t *testing.T) {
	s, _, said := startWithAMessage(t)
	ayla, brann := s.AddMember(Member{Avatar: "a1"}), s.AddMember(Member{Avatar: "b2"})
	s.commands = []Command{{Type: commandSlash, Name: "greet", Options: []Command{{Type: optionUser, Name: "whom"}}}}
	command, err := s.Command(ayla, said.Channel, Call{Path: "greet", Options: map[string]string{"whom": brann.ID}})
	if err != nil {
		t.Fatal(err)
	}
	read := received(t, command)
	if got := read.Member.User.Avatar; got != ayla.Avatar {
		t.Errorf("the sender's avatar is %q", got)
	}
	if got := read.ApplicationCommandData().Resolved.Users[brann.ID].Avatar; got != brann.Avatar {
		t.Errorf("the named member's avatar is %q", got)
	}
}

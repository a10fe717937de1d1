package standin

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"
)

const twoOptions = `"options":[{"label":"A","value":"a"},{"label":"B","value":"b"}]`

// withSelect gives a message one select, which has those fields and the id "pick".
func withSelect(t *testing.T, m Message, fields string) Message {
	t.Helper()
	if err := json.Unmarshal([]byte(`[{"type":1,"components":[{"custom_id":"pick",`+fields+`}]}]`), &m.Components); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheLimitsOfSelects(t *testing.T) {
	const user = `{"id":"1","type":"user"}`
	for fields, accepted := range map[string]bool{
		`"type":3,"min_values":0,"max_values":2,` + twoOptions:                                                   true,
		`"type":3,"max_values":3,` + twoOptions:                                                                  false,
		`"type":3,"min_values":2,` + twoOptions:                                                                  false,
		`"type":3,"options":[{"label":"A","value":"a","default":true},{"label":"B","value":"b","default":true}]`: false,
		`"type":5,"max_values":25,"default_values":[` + user + `]`:                                               true,
		`"type":5,"max_values":26`:                                                                               false,
		`"type":5,"max_values":0`:                                                                                false,
		`"type":5,` + twoOptions:                                                                                 false,
		`"type":5,"default_values":[` + user + `,` + user + `]`:                                                  false,
		`"type":5,"default_values":[{"id":"1","type":"role"}]`:                                                   false,
		`"type":4`: false,
	} {
		if err := withSelect(t, Message{}, fields).check(); (err == nil) != accepted {
			t.Errorf("%s: the check gave %v", fields, err)
		}
	}
}

func TestAStringSelectSendsSeveralValues(t *testing.T) {
	s, member, said := startWithAMessage(t)
	on := withSelect(t, said, `"type":3,"max_values":2,`+twoOptions)
	choice, err := s.Select(member, on, "pick", "a", "b")
	if err != nil {
		t.Fatal(err)
	}
	if got := received(t, choice).MessageComponentData().Values; !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("the values are %q", got)
	}
	for _, values := range [][]string{{}, {"a", "a"}, {"c"}} {
		if _, err := s.Select(member, on, "pick", values...); err == nil {
			t.Errorf("%q was sent", values)
		}
	}
}

func TestAUserSelectResolvesThoseWhoArePicked(t *testing.T) {
	s, member, said := startWithAMessage(t)
	brann, gone := s.AddMember(Member{Name: "Brann"}), s.AddMember(Member{Outsider: true})
	on := withSelect(t, said, `"type":5,"max_values":2,"placeholder":"Whom?"`)
	if got := on.Text(); got != "Well met.\n‹👤 Whom?›" {
		t.Errorf("the message reads %q", got)
	}
	choice, err := s.PickMembers(member, on, on.UserSelects()[0].CustomID, brann, gone)
	if err != nil {
		t.Fatal(err)
	}
	data := received(t, choice).MessageComponentData()
	if data.ComponentType != discordgo.UserSelectMenuComponent || !slices.Equal(data.Values, []string{brann.ID, gone.ID}) {
		t.Errorf("the data is %+v", data)
	}
	if named := data.Resolved; len(named.Users) != 2 || len(named.Members) != 1 || named.Members[brann.ID].User != nil {
		t.Errorf("resolved is %+v", named)
	}
	if _, err := s.PickMembers(member, on, "pick", member, brann, gone); err == nil {
		t.Error("three members were picked")
	}
}

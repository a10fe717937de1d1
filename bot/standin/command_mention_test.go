package standin

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhereACommandCanBeMentioned(t *testing.T) {
	s, member, said := startWithAMessage(t)
	id, _ := registerBoth(t, s, "")
	for data, works := range map[string]bool{
		`{"content":"</duel start:ID>"}`: true,
		`{"embeds":[{"description":"</duel start:ID>","fields":[{"name":"a","value":"</duel start:ID>"}]}]}`: true,
		`{"content":"\\</typed:1>"}`:                          true,
		`{"content":"</duel start:1>"}`:                       false,
		`{"content":"</duel start:>"}`:                        false,
		`{"content":"</duel stop:ID>"}`:                       false,
		`{"content":"</duel:ID>"}`:                            false,
		"{\"content\":\"`</duel start:ID>`\"}":                false,
		`{"embeds":[{"title":"</duel start:ID>"}]}`:           false,
		`{"embeds":[{"footer":{"text":"</duel start:ID>"}}]}`: false,
		`{"components":[{"type":1,"components":[{"type":2,"style":1,"custom_id":"a","label":"</duel start:ID>"}]}]}`: false,
	} {
		before := len(s.Violations())
		press, _ := s.Press(member, said, Control{CustomID: "a"})
		body := fmt.Appendf(nil, `{"type":4,"data":%s}`, strings.ReplaceAll(data, "ID", id))
		if fault := press.answer(Request{Body: body}); fault != nil {
			t.Fatal(fault.why)
		}
		if noted := s.Violations()[before:]; (len(noted) == 0) != works {
			t.Errorf("%s: the violations are %q", data, noted)
		}
	}
}

func TestReadableShowsACommandInBackticks(t *testing.T) {
	s, _, _ := startWithAMessage(t)
	if got := s.Readable("Try </duel start:15> or </gm set:16>."); got != "Try `/duel start` or `/gm set`." {
		t.Errorf("got %q", got)
	}
}

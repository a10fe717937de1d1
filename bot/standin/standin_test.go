package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// The bot's tests mean something only if the stand-in refuses what Discord does.
func TestRefusals(t *testing.T) {
	var elapsed atomic.Int64
	s, err := Start(Config{Now: func() time.Time { return time.Unix(elapsed.Load(), 0) }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	channel, member := s.PutChannel(Channel{Guild: s.AddGuild()}), s.AddMember(Member{})
	want := func(code int, method, path, body string) {
		t.Helper()
		request, _ := http.NewRequest(method, s.URL().String()+"/api/v9"+path, strings.NewReader(body))
		request.Header.Set("Authorization", "Bot "+Token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		var answer struct{ Code int }
		_ = json.NewDecoder(response.Body).Decode(&answer) // A 204 has no body, and so code 0.
		if _ = response.Body.Close(); answer.Code != code {
			t.Errorf("%s %.80s: code %d, want %d", path, body, answer.Code, code)
		}
	}
	messages := "/channels/" + channel.ID + "/messages"
	button := `{"type":2,"style":1,"label":"a","custom_id":"a"}`
	embed := fmt.Sprintf(`{"description":%q}`, strings.Repeat("x", 3001))
	for _, body := range []string{
		`{}`, fmt.Sprintf(`{"content":%q}`, strings.Repeat("🐉", 1001)), `{"embeds":[` + embed + `,` + embed + `]}`,
		`{"components":[{"type":1,"components":[` + button + `,` + button + `]}]}`,
		`{"components":[{"type":1,"components":[{"type":3,"custom_id":"a"}]}]}`,
	} {
		want(50035, "POST", messages, body)
	}
	want(50035, "PUT", "/applications/1/commands", `[{"name":"Duel","description":"d"}]`)
	want(10008, "PATCH", messages+"/1", `{"content":"a"}`)
	for range 2 {
		want(0, "POST", messages, `{"content":"@everyone","nonce":"n","enforce_nonce":true}`)
	}
	if posted := s.Messages(channel.ID, ""); len(posted) != 1 || fmt.Sprint(posted[0].Pinged) != "[everyone]" {
		t.Errorf("posted: %+v", posted)
	}

	press := func() (callback, original string) {
		i, _ := s.Press(member, s.Messages(channel.ID, "")[0], Control{CustomID: "a"})
		return "/interactions/1/" + i.event.Token + "/callback", "/webhooks/1/" + i.event.Token + "/messages/@original"
	}
	const thinking = `{"type":5,"data":{"flags":64}}`
	callback, original := press()
	late, _ := press()
	want(50035, "POST", callback, `{"type":8,"data":{"choices":[]}}`)
	want(0, "POST", callback, thinking)
	want(40060, "POST", callback, thinking)
	elapsed.Store(4)
	want(10062, "POST", late, thinking)
	want(0, "PATCH", original, `{"content":"a"}`)
	want(50035, "PATCH", original, `{"embeds":[{"image":{"url":"attachment://a.png"}}]}`)
	want(0, "DELETE", original, "")
	want(10008, "PATCH", original, `{"content":"a"}`)
	elapsed.Store(901)
	want(50027, "PATCH", original, `{"content":"a"}`)
}

// startWithAMessage returns a stand-in on which a member has said something.
func startWithAMessage(t *testing.T) (*Server, Member, Message) {
	t.Helper()
	s, err := Start(Config{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	channel, member := s.PutChannel(Channel{Guild: s.AddGuild()}), s.AddMember(Member{})
	if err := s.Chat(member, channel.ID, "Well met."); err != nil {
		t.Fatal(err)
	}
	return s, member, s.Messages(channel.ID, "")[0]
}

func TestWhatAnInteractionTellsOfItsTimeAndChannel(t *testing.T) {
	s, member, said := startWithAMessage(t)
	first, _ := s.Press(member, said, Control{})
	tap, _ := s.PressAfter(first, 250*time.Millisecond, member, said, Control{})
	next, _ := s.Press(member, said, Control{})
	milliseconds := func(i *Interaction) int {
		id, _ := strconv.Atoi(i.ID())
		return id >> shardShift
	}
	if toTap, toNext := milliseconds(tap)-milliseconds(first), milliseconds(next)-milliseconds(first); toTap != 250 || toNext != 1250 {
		t.Errorf("the ids are %d and %d ms after the first", toTap, toNext)
	}
	if last := next.event.Channel.LastMessage; last != said.ID {
		t.Errorf("the last message is %q, and not %s", last, said.ID)
	}
}

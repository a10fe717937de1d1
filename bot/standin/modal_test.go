package standin

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

// modalCallback opens a modal with the id "form" and one input.
func modalCallback(title string, input TextInput) Request {
	input.Type, input.CustomID = typeTextInput, "words"
	modal := Modal{CustomID: "form", Title: title, Labels: []Label{{Type: typeLabel, Text: "Your words", Input: input}}}
	return Request{Body: fmt.Appendf(nil, `{"type":9,"data":%s}`, encode(modal))}
}

func TestTheLimitsOfAModal(t *testing.T) {
	s, member, said := startWithAMessage(t)
	for name, callback := range map[string]Request{
		"a long title":         modalCallback(strings.Repeat("x", 46), TextInput{Style: styleShort}),
		"too much text":        modalCallback("Describe", TextInput{Style: styleShort, MaxLength: 2, Value: "xxx"}),
		"no style":             modalCallback("Describe", TextInput{}),
		"an unknown style":     modalCallback("Describe", TextInput{Style: 3}),
		"a label on the input": modalCallback("Describe", TextInput{Style: styleShort, Label: "Again"}),
	} {
		press, _ := s.Press(member, said, Control{CustomID: "open"})
		if press.answer(callback) == nil {
			t.Errorf("a modal with %s was opened", name)
		}
		if _, err := s.Submit(member, press, "Hello"); err == nil {
			t.Error("a modal was sent that nobody had opened")
		}
	}
}

func TestAModalComesBackInAFormThatDiscordgoCannotRead(t *testing.T) {
	s, member, said := startWithAMessage(t)
	press, _ := s.Press(member, said, Control{CustomID: "open"})
	form := modalCallback("Describe", TextInput{Style: styleParagraph, MaxLength: 10})
	if fault := press.answer(form); fault != nil {
		t.Fatal(fault.why)
	}
	if _, err := s.Submit(member, press, strings.Repeat("x", 11)); err == nil {
		t.Error("too long a text was sent")
	}

	submit, err := s.Submit(member, press, "A bow.")
	if err != nil {
		t.Fatal(err)
	}
	event := encode(submit.event)
	if want := `{"type":18,"component":{"type":4,"custom_id":"words","value":"A bow."}}`; !strings.Contains(string(event), want) {
		t.Errorf("the event is %s", event)
	}
	if json.Unmarshal(event, new(discordgo.Interaction)) == nil {
		t.Error("discordgo has read a Label")
	}
	if submit.answer(form) == nil {
		t.Error("a modal was answered with another")
	}
	update := Request{Body: []byte(`{"type":7,"data":{"content":"Noted."}}`)}
	if submit.answer(update) != nil || s.Messages(said.Channel, "")[0].Content != "Noted." {
		t.Error("the message that was pressed was not changed")
	}
}

func TestAPhoneShowsTheFirstModalWithAnID(t *testing.T) {
	s, member, said := startWithAMessage(t)
	for _, title := range []string{"First", "Second"} {
		press, _ := s.Press(member, said, Control{CustomID: "open"})
		if fault := press.answer(modalCallback(title, TextInput{Style: styleShort})); fault != nil {
			t.Fatal(fault.why)
		}
		if shown := press.reply.Modal.Title; shown != "First" {
			t.Errorf("the phone shows %q", shown)
		}
	}
}

func TestAModalOfSeveralInputsUpdatesThePrivateMessageThatOpenedIt(t *testing.T) {
	s, member, said := startWithAMessage(t)
	answer := func(i *Interaction, body string) {
		t.Helper()
		if fault := i.answer(Request{Body: []byte(body)}); fault != nil {
			t.Fatal(fault.why)
		}
	}
	opening, _ := s.Press(member, said, Control{CustomID: "menu"})
	answer(opening, `{"type":4,"data":{"content":"Menu","flags":64}}`)
	press, _ := s.Press(member, *opening.original, Control{CustomID: "open"})
	answer(press, `{"type":9,"data":{"custom_id":"form","title":"You","components":[
		{"type":18,"label":"Name","component":{"type":4,"style":1,"custom_id":"name"}},
		{"type":18,"label":"Title","component":{"type":4,"style":1,"custom_id":"title","required":false}}]}}`)
	if _, err := s.Submit(member, press, "", "the Bold"); err == nil {
		t.Error("a required input was sent empty")
	}
	submit, err := s.Submit(member, press, "Ayla", "")
	if err != nil {
		t.Fatal(err)
	}
	if sent := submit.event.Data.Labels; len(sent) != 2 || sent[0].Input.Value != "Ayla" || sent[1].Input.CustomID != "title" {
		t.Errorf("sent: %+v", sent)
	}
	answer(submit, `{"type":7,"data":{"content":"Saved."}}`)
	if seen := s.Messages(said.Channel, member.ID); len(seen) != 2 || seen[1].Content != "Saved." || seen[1].For != member.ID {
		t.Errorf("the member sees %+v", seen)
	}
}

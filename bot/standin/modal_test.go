package standin

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func modalWith(title string, input discordgo.TextInput) discordgo.InteractionResponse {
	return discordgo.InteractionResponse{Type: discordgo.InteractionResponseModal, Data: &discordgo.InteractionResponseData{
		CustomID: "form", Title: title,
		Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}}},
	}}
}

func TestAModalGoesToDiscordgoAndBack(t *testing.T) {
	s, member, said := startWithAMessage(t)
	press, _ := s.Press(member, said, Control{CustomID: "open"})
	accepts := func(i *Interaction, response discordgo.InteractionResponse) bool {
		return i.answer(Request{Body: encode(response)}) == nil
	}

	input := discordgo.TextInput{CustomID: "words", Label: "Your words", Style: discordgo.TextInputParagraph, MaxLength: 10}
	overfull := input
	overfull.Value = strings.Repeat("x", 11)
	if accepts(press, modalWith(strings.Repeat("x", 46), input)) || accepts(press, modalWith("Describe", overfull)) {
		t.Error("a modal past its limits was opened")
	}
	for _, style := range []discordgo.TextInputStyle{0, 3} {
		misstyled := input
		misstyled.Style = style
		if accepts(press, modalWith("Describe", misstyled)) {
			t.Errorf("an input of style %d was shown", style)
		}
	}
	if _, err := s.Submit(member, press, "Hello"); err == nil {
		t.Error("a modal was sent that nobody had opened")
	}
	if !accepts(press, modalWith("Describe", input)) {
		t.Fatal("a good modal was refused")
	}
	if _, err := s.Submit(member, press, overfull.Value); err == nil {
		t.Error("too long a text was sent")
	}

	submit, err := s.Submit(member, press, "A bow.")
	if err != nil {
		t.Fatal(err)
	}
	var received discordgo.Interaction
	if err := json.Unmarshal(encode(submit.event), &received); err != nil {
		t.Fatal(err)
	}
	data := received.ModalSubmitData()
	typed := data.Components[0].(*discordgo.ActionsRow).Components[0].(*discordgo.TextInput)
	if data.CustomID != "form" || typed.CustomID != "words" || typed.Value != "A bow." {
		t.Errorf("discordgo reads %+v with %+v", data, typed)
	}
	if accepts(submit, modalWith("Again", input)) {
		t.Error("a modal was answered with another")
	}
	update := discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseUpdateMessage, Data: &discordgo.InteractionResponseData{Content: "Noted."},
	}
	if !accepts(submit, update) || s.Messages(said.Channel, "")[0].Content != "Noted." {
		t.Error("the message that was pressed was not changed")
	}
}

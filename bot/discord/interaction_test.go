package discord

import (
	"testing"
)

func TestASubmissionIsReadFromALabelOrARow(t *testing.T) {
	for _, box := range []string{
		`{"type":18,"id":1,"component":{"type":4,"id":2,"custom_id":"text","value":"A bow."}}`,
		`{"type":1,"components":[{"type":4,"custom_id":"text","value":"A bow."}]}`,
	} {
		event, err := decodeInteraction([]byte(`{"d":{"data":{"custom_id":"form","components":[` + box + `]}}}`))
		if got := event.Data; err != nil || got.Data.CustomID != "form" || got.Data.Written() != "A bow." {
			t.Errorf("%s is read as %+v, %v", box, got, err)
		}
	}
}

// Discord sends far more than the stand-in does, with many nulls.
func TestAPressIsReadAsDiscordDocumentsIt(t *testing.T) {
	event, err := decodeInteraction([]byte(`{"t":"INTERACTION_CREATE","s":7,"op":0,"d":{
		"version":1,"type":3,"token":"t","id":"5","application_id":"2","guild_id":"3","channel_id":"4","app_permissions":"2048",
		"locale":"de","entitlements":[],"authorizing_integration_owners":{"0":"3"},"context":0,
		"channel":{"type":11,"parent_id":"9","last_message_id":null,"topic":null},
		"message":{"flags":64,"edited_timestamp":null,"components":[{"type":17,"components":[{"type":10,"content":"\ud83d"}]}]},
		"member":{"user":{"id":"6","username":"ayla","global_name":null,"avatar":null,"public_flags":0,"primary_guild":null},
			"roles":["8"],"nick":null,"avatar":null,"premium_since":null,"communication_disabled_until":null,"flags":0,
			"joined_at":"2024-03-01T18:00:00.123000+00:00","permissions":"2251799813685247"},
		"data":{"id":2,"component_type":3,"custom_id":"pick","values":["1"]}}}`))
	if err != nil {
		t.Fatal(err)
	}
	got := event.Data
	if event.Seq != 7 || got.BotPermissions != 2048 || got.Channel.Parent != "9" || got.Message.Flags != 64 ||
		got.Member.User.ID != "6" || got.Member.Permissions != 1<<51-1 || got.Data.Values[0] != "1" {
		t.Errorf("it is read as %+v", event)
	}
}

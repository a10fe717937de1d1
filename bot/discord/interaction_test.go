package discord

import (
	"encoding/json"
	"testing"
)

func TestASubmissionIsReadFromALabelOrARow(t *testing.T) {
	for _, box := range []string{
		`{"type":18,"id":1,"component":{"type":4,"id":2,"custom_id":"text","value":"A bow."}}`,
		`{"type":1,"components":[{"type":4,"custom_id":"text","value":"A bow."}]}`,
	} {
		var got Interaction
		err := json.Unmarshal([]byte(`{"data":{"custom_id":"form","components":[`+box+`]}}`), &got)
		if err != nil || got.Data.CustomID != "form" || got.Data.Written() != "A bow." {
			t.Errorf("%s is read as %+v, %v", box, got, err)
		}
	}
}

package discord

import "testing"

func TestASubmissionIsReadFromALabelOrARow(t *testing.T) {
	for _, box := range []string{
		`{"type":18,"id":1,"component":{"type":4,"id":2,"custom_id":"text","value":"A bow."}}`,
		`{"type":1,"components":[{"type":4,"custom_id":"text","value":"A bow."}]}`,
	} {
		got, err := ReadSubmission([]byte(`{"data":{"custom_id":"form","components":[` + box + `]}}`))
		if want := (Submission{CustomID: "form", Text: "A bow."}); got != want || err != nil {
			t.Errorf("%s is read as %+v, %v", box, got, err)
		}
	}
}

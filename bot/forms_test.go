package bot

import "testing"

func TestAFormWithOtherContentsHasAnotherID(t *testing.T) {
	table := newTable(t)
	ayla, _ := table.Duel()
	for _, text := range []string{"I feint.", "I lunge.", ""} {
		ayla.Describe(text)
		if shown := ayla.OpenForm(table.Card(), "Describe").Text(); shown != text {
			t.Errorf("a phone shows %q, want %q", shown, text)
		}
	}
}

package roster_test

import (
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
)

func headingsOf(file []byte) []string {
	header, _, _ := strings.Cut(string(file), "\n")
	return strings.Split(header, ",")
}

func TestTheTemplateHasEveryColumnAndImportsCleanly(t *testing.T) {
	header, err := roster.Write(nil, roster.Armoury{})
	if err != nil {
		t.Fatal(err)
	}
	for _, heading := range headingsOf(header) {
		if !slices.Contains(headingsOf(roster.Template()), heading) {
			t.Errorf("the template has no column %s", heading)
		}
	}
	file, err := read(t, roster.Template())
	if err != nil || len(file.NPCs) != 3 {
		t.Fatalf("%d NPCs, %v", len(file.NPCs), err)
	}
	if warning := file.Warning(); warning != "" || file.LeftOut != nil || file.Ignored != nil || file.DefaultHealth != nil {
		t.Errorf("the preview has something to say: %q, %+v", warning, file)
	}
}

package roster_test

import (
	"bytes"
	"testing"

	"duelbot/bot/roster"
)

func TestTheTemplateHasEveryColumnAndImportsCleanly(t *testing.T) {
	header, err := roster.Write(nil, roster.Armoury{})
	if err != nil || !bytes.HasPrefix(roster.Template(), header) {
		t.Errorf("the template does not begin with %s: %v", header, err)
	}
	file, err := read(t, roster.Template())
	if err != nil || len(file.NPCs) != 3 {
		t.Fatalf("%d NPCs, %v", len(file.NPCs), err)
	}
	if warning := file.Warning(); warning != "" || file.LeftOut != nil || file.Ignored != nil || file.DefaultHealth != nil {
		t.Errorf("the preview has something to say: %q, %+v", warning, file)
	}
}

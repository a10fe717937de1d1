package main

import (
	"encoding/json"
	"strings"
	"testing"

	xlsx "duelbot/bot/roster/workbook/workbooktest"
	"duelbot/rules/sheet"
)

func checkRoster(t *testing.T, sheet string, flags ...string) (stdout, stderr string) {
	t.Helper()
	var out, notes strings.Builder
	cmd := rosterCommand()
	cmd.SetArgs(append([]string{"check", "-"}, flags...))
	cmd.SetIn(strings.NewReader(sheet))
	cmd.SetOut(&out)
	cmd.SetErr(&notes)
	if err := cmd.ExecuteContext(t.Context()); err != nil {
		t.Fatal(err)
	}
	return out.String(), notes.String()
}

func TestRosterCheckNamesTheRowsThatItLeavesOut(t *testing.T) {
	const file = "Name,HP,Init\nACT TWO\nOrc,5,1\nOgre,,2"
	text, _ := checkRoster(t, file)
	asJSON, notes := checkRoster(t, file, "--json")
	for _, want := range []string{`row 2 ("ACT TWO")`, "--include-left-out", "the default: Ogre"} {
		if !strings.Contains(text, want) || !strings.Contains(notes, want) {
			t.Errorf("%q is missing from\n%s\nor\n%s", want, text, notes)
		}
	}
	withAll, _ := checkRoster(t, file, "--json", "--include-left-out")
	for output, wantFirst := range map[string]string{asJSON: "Orc", withAll: "ACT TWO"} {
		var npcs []sheet.Fighter
		if err := json.Unmarshal([]byte(output), &npcs); err != nil || npcs[0].Name != wantFirst {
			t.Errorf("%s does not begin with %s: %v", output, wantFirst, err)
		}
	}
}

func TestRosterCheckSaysWhichSheetItRead(t *testing.T) {
	file := string(xlsx.New(xlsx.Sheet{Name: "Cover"}, xlsx.Sheet{Name: "Foes", Rows: xlsx.Rows("Name", "Orc")}).Zip())
	const want = `Read the sheet "Foes". Not read: "Cover".`
	text, _ := checkRoster(t, file)
	asJSON, notes := checkRoster(t, file, "--json")
	if !strings.Contains(text, want) || !strings.Contains(notes, want) || !json.Valid([]byte(asJSON)) {
		t.Errorf("got\n%s\nand with --json\n%s\n%s", text, asJSON, notes)
	}
}

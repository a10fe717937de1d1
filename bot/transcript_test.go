package bot

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/standin"
)

var update = flag.Bool("update", false, "rewrite the golden transcripts")

// transcript is all that happened at a table, for a reviewer to read as a player would.
type transcript struct {
	lines []string
	// shown holds each public message as it was last noted.
	shown map[string]string
}

func (t *table) note(format string, args ...any) {
	t.lines = append(t.lines, "", fmt.Sprintf(format, args...))
}

func (t *table) noteMessage(heading string, m standin.Message) {
	if len(m.Pinged) > 0 {
		heading += ", pinging <@" + strings.Join(m.Pinged, "> <@") + ">"
	}
	t.lines = append(t.lines, "  "+heading+":")
	for line := range strings.Lines(m.Text()) {
		t.lines = append(t.lines, "    "+strings.TrimSuffix(line, "\n"))
	}
}

func (t *table) noteCards() {
	if t.shown == nil {
		t.shown = map[string]string{}
	}
	for _, card := range t.Cards() {
		switch before, known := t.shown[card.ID]; {
		case !known:
			t.noteMessage("new card", card)
		case before == card.Text():
		case card.Content == "" && len(card.Components) == 0:
			t.lines = append(t.lines, "  (a card loses its controls)")
		default:
			// Of an edit, only the lines that are new.
			var fresh []string
			for line := range strings.Lines(card.Text()) {
				if !strings.Contains(before, line) {
					fresh = append(fresh, strings.TrimSpace(line))
				}
			}
			t.lines = append(t.lines, "  (the card is edited: "+strings.Join(fresh, " / ")+")")
		}
		t.shown[card.ID] = card.Text()
	}
}

// WantGolden compares the transcript with its file, which -update rewrites.
func (t *table) WantGolden(name string) {
	t.Helper()
	got := strings.TrimSpace(t.server.Readable(strings.Join(t.lines, "\n"))) + "\n"
	path := filepath.Join("testdata", "transcripts", name+".txt")
	if *update {
		t.must(os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	t.must(err)
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("%s differs (-want +got); if that is meant, run go test ./bot -update:\n%s", path, diff)
	}
}

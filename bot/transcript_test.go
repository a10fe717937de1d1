package bot

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/standin"
	"duelbot/rules/lang"
)

var update = flag.Bool("update", false, "rewrite the golden transcripts")

// transcript is all that happened at a table, for a reviewer to read as a player would.
type transcript struct {
	lines []string
	// cardLines are those of the lines that are public.
	cardLines []string
	// shown holds each message as it was last noted.
	shown map[string]standin.Message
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

// noteCards notes what has changed in the channel since it was last noted, apart from the answer to a press.
func (t *table) noteCards() {
	noted := len(t.lines)
	t.noteDeletedCards()
	for _, card := range t.Cards() {
		switch before, known := t.shown[card.ID]; {
		case !known && hasWords(card):
			t.noteMessage("new message", card)
		case !known:
			t.noteMessage("new card", card)
		case before.Text() == card.Text():
		case titleOf(card) == "":
			card.Pinged = nil
			t.noteMessage("a card shrinks to", card)
		case storyOf(before) != storyOf(card):
			card.Pinged = nil
			t.noteMessage("the card is edited to", card)
		default:
			t.lines = append(t.lines, "  (the card is edited: "+newLines(before, card)+")")
		}
		t.shown[card.ID] = card
	}
	t.cardLines = append(t.cardLines, t.lines[noted:]...)
	for _, m := range t.server.Members() {
		for _, panel := range t.privateTo(m) {
			if before, known := t.shown[panel.ID]; known && before.Text() != panel.Text() {
				t.lines = append(t.lines, "  ("+m.Name+"'s panel follows: "+newLines(before, panel)+")")
				t.shown[panel.ID] = panel
			}
		}
	}
}

// storyOf returns what a card or a board tells, without how everyone stands and what is asked.
func storyOf(m standin.Message) string {
	if len(m.Embeds) > 0 {
		return m.Embeds[0].Description
	}
	story, _, _ := strings.Cut(m.Content, "\n> ")
	return story
}

func (t *table) noteDeletedCards() {
	for id, before := range t.shown {
		isUp := slices.ContainsFunc(t.Cards(), func(card standin.Message) bool { return card.ID == id })
		if before.For == "" && before.Channel == t.channel.ID && !isUp {
			t.lines = append(t.lines, "  (a card that has told nothing is deleted)")
			delete(t.shown, id)
		}
	}
}

// noteAnswer notes the answer to a member.
func (t *table) noteAnswer(to string, answer standin.Message) {
	t.noteMessage("only "+to+" sees", answer)
	t.shown[answer.ID] = answer
}

// newLines returns the lines that an edit has brought.
func newLines(before, after standin.Message) string {
	var fresh []string
	for line := range strings.Lines(after.Text()) {
		if line = strings.TrimSpace(line); !strings.Contains(before.Text(), line) {
			fresh = append(fresh, line)
		}
	}
	return strings.Join(fresh, " / ")
}

func (t *table) publicTranscript() string { return t.server.Readable(strings.Join(t.cardLines, "\n")) }

// channelMention has an id that depends on whether the thread or the answer to its command was made first.
var channelMention = regexp.MustCompile(`<#\d+>`)

// messageLink has one that depends in the same way on a board and an answer.
var messageLink = regexp.MustCompile(`https://discord.com/channels/[\d/]+`)

// WantGolden compares the transcript with its file, which -update rewrites.
func (t *table) WantGolden(name string) {
	t.Helper()
	got := strings.TrimSpace(t.server.Readable(strings.Join(t.lines, "\n"))) + "\n"
	got = channelMention.ReplaceAllString(got, "#thread")
	got = messageLink.ReplaceAllString(got, "link")
	if strings.Contains(got, lang.Of(t.language).Say("notice.failure")) {
		t.Fatalf("the bot has failed in this transcript:\n%s", got)
	}
	if t.language != lang.EnglishCode {
		name += "." + string(t.language)
	}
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

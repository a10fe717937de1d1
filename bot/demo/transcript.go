package demo

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"duelbot/bot/standin"
)

// transcript writes cards as plain text, for a terminal.
type transcript struct {
	server *standin.Server
	out    io.Writer
	// hints holds the lines of subtext written so far. Every card repeats them, and once is enough.
	hints map[string]bool
}

func newTranscript(server *standin.Server, out io.Writer) *transcript {
	return &transcript{server: server, out: out, hints: map[string]bool{}}
}

func (t *transcript) write(card standin.Message) error {
	var text strings.Builder
	for line := range strings.SplitSeq(t.server.Readable(card.Text()), "\n") {
		if t.hints[line] {
			continue
		}
		if strings.HasPrefix(line, "-# ") {
			t.hints[line] = true
		}
		text.WriteString(plainText(line) + "\n")
	}
	_, err := fmt.Fprintln(t.out, text.String())
	return err
}

var (
	serverEmoji = regexp.MustCompile(`<a?(:\w+:)\d+>`)
	// markup matches a backslash with the character that it escapes; the marks
	// of bold, italics, underline and subtext; and Unicode's bidi isolates.
	markup = regexp.MustCompile(`\\(.)|\*|__|-# |[\x{2066}-\x{2069}]`)
)

func plainText(line string) string {
	line = serverEmoji.ReplaceAllString(line, "$1")
	return markup.ReplaceAllString(line, "$1")
}

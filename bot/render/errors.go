package render

import (
	"fmt"
	"strings"

	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
)

// Refusal renders a request that was turned down.
func Refusal(l lang.Language, r *refusal.Refusal) Message {
	return Notice(l.Render(r.Phrase, markdown.EscapeLines))
}

// NotSaved tells a member that the database failed them.
func NotSaved(l lang.Language) Message { return Notice(l.Say("notice.not_saved")) }

// Damaged tells a member that the database has a corrupt page.
func Damaged(l lang.Language) Message { return Notice(l.Say("notice.damaged")) }

// Failure tells a member of any other error, whose cause is for the log alone.
func Failure(l lang.Language) Message { return Notice(l.Say("notice.failure")) }

// HandBack adds a member's own words to a reply, in a form that they can copy.
func HandBack(message Message, text string) Message {
	if strings.TrimSpace(text) == "" {
		return message
	}
	// A zero-width space keeps their own backticks from closing the block.
	block := fmt.Sprintf("```\n%s\n```", strings.ReplaceAll(text, "`", "`\u200b"))
	if whole := markdown.JoinLines(message.Content, block); markdown.Length(whole) <= MaxContent {
		message.Content = whole
	} else {
		message.Files = append(message.Files,
			File{Name: "your-words.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(text)})
	}
	return message
}

// UnknownNPCWarning warns of the NPCs whose name has found no sheet. It takes half a message at most.
func UnknownNPCWarning(l lang.Language, foes []duel.Foe) string {
	var lines []string
	for _, foe := range foes {
		line := l.Say("notice.unknown_npc", lang.Text("Name", markdown.BoldName(foe.Name)))
		if foe.Nearest != "" {
			line += " " + l.Say("notice.did_you_mean", lang.Text("Name", markdown.BoldName(foe.Nearest)))
		}
		lines = append(lines, line)
	}
	return markdown.FirstLines(lines, MaxContent/2)
}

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
func NotSaved() Message {
	return Notice("I could not save that: my database is full, locked or failing. " +
		"Nothing has changed, and nothing earlier is lost. " +
		"Try again in a moment, and tell whoever runs the bot if it goes on.")
}

// Damaged tells a member that the database has a corrupt page.
func Damaged() Message {
	return Notice("I could not do that: my database is damaged, and some of what it held may be lost. " +
		"Tell whoever runs the bot now, so that they can restore a backup.")
}

// Failure tells a member of any other error, whose cause is for the log alone.
func Failure() Message {
	return Notice("Something went wrong on my side. **My panel** shows where your duel stands. " +
		"Tell whoever runs the bot if this goes on.")
}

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
		line := fmt.Sprintf("⚠️ No saved NPC is called %s, so it has the default sheet.", markdown.BoldName(foe.Name))
		if foe.Nearest != "" {
			line += fmt.Sprintf(" Did you mean %s?", markdown.BoldName(foe.Nearest))
		}
		lines = append(lines, line)
	}
	return markdown.FirstLines(lines, MaxContent/2)
}

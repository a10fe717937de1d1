package render

import (
	"fmt"
	"strings"

	"duelbot/bot/service/view"
	"duelbot/rules/refusal"
)

// Refusal renders a request that was turned down.
func Refusal(r *refusal.Refusal) Message { return Notice(r.Text(escapeLines)) }

// RefusalWithPanel renders a press that was turned down, above the member's panel.
func RefusalWithPanel(r *view.RefusalWithPanel) Message {
	return panelUnder(r.Refusal.Text(escapeLines), r.Panel)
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
	if whole := joinLines(message.Content, block); units(whole) <= maxContent {
		message.Content = whole
	} else {
		message.Files = append(message.Files,
			File{Name: "your-words.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(text)})
	}
	return message
}

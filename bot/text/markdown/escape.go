// Package markdown writes Discord's Markdown. It escapes whatever members have typed, cuts names and lines
// to a length, and has the few styles that the bot's own text uses.
package markdown

import (
	"regexp"
	"strings"

	"duelbot/rules/names"
)

// Escape makes a member's text show as it was typed, on one line.
func Escape(text string) string { return names.Isolate(escapeMarkup(text)) }

// EscapeLines is Escape for an error that lists several causes.
func EscapeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Escape(line)
	}
	return strings.Join(lines, "\n")
}

var escaper = func() *strings.Replacer {
	pairs := []string{"://", `\://`}
	for _, special := range "\\*_~`|<>#-[]@" {
		pairs = append(pairs, string(special), `\`+string(special))
	}
	return strings.NewReplacer(pairs...)
}()

// escapeMarkup leaves only the server's emoji for Discord to interpret.
func escapeMarkup(text string) string { return EscapeAroundEmoji(names.OneLine(text)) }

// EscapeAroundEmoji escapes all but the server's emoji, and keeps the text's spaces and line breaks.
func EscapeAroundEmoji(text string) string {
	var escaped strings.Builder
	done := 0
	for _, found := range names.ServerEmoji.FindAllStringIndex(text, -1) {
		start, end := found[0], found[1]
		escaped.WriteString(escaper.Replace(text[done:start]))
		escaped.WriteString(text[start:end])
		done = end
	}
	return escaped.String() + escaper.Replace(text[done:])
}

// PlainText is for where Discord shows neither Markdown nor emoji: labels, options and a thread's name.
func PlainText(text string) string { return emojiAsWords(names.OneLine(text)) }

func emojiAsWords(text string) string { return names.ServerEmoji.ReplaceAllString(text, ":$1:") }

var escapedCharacter = regexp.MustCompile(`\\.`)

// partners has, for each marker that works in pairs, the other of its pair.
var partners = map[string]string{
	`\`: `\`, "*": "*", "_": "_", "~": "~", "`": "`", "|": "|", "[": "]", "]": "[", "<": ">", ">": "<",
}

// ForTitle readies an escaped text for an embed's title. Clients differ on whether that is
// Markdown, and so may show a backslash. Only a marker that has its partner there keeps one.
func ForTitle(escaped string) string {
	return escapedCharacter.ReplaceAllStringFunc(escaped, func(found string) string {
		character := found[1:]
		partner, worksInPairs := partners[character]
		rest := strings.Replace(escaped, found, "", 1)
		if worksInPairs && strings.Contains(rest, `\`+partner) {
			return found
		}
		return character
	})
}

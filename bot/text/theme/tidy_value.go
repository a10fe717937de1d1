package theme

// This file tidies what follows a key or a dash, which can go on over several lines.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"duelbot/rules/lang"
)

// tidyValue rewrites the current line as a prefix and its value. The indent is that of the value's key or dash.
func (t *tidier) tidyValue(prefix string, indent int, value string) error {
	key := t.key
	canOpenList := !key.hasItems && (key.takesList() || key.takesKeys())
	isComment := plainComment.MatchString(value) ||
		canOpenList && strings.HasPrefix(value, "#") && !hashAndNumber.MatchString(value)
	if value == "" || isComment {
		t.lines[t.current] = strings.TrimRight(prefix, " ") + tidyComment(value)
		return nil
	}
	if !key.hasItems {
		key.textLine = t.current + 1
	}
	switch {
	case blockMarker.MatchString(value):
		return t.tidyBlock(prefix, indent, value[0])
	case key.takesKeys() && opensBraces.MatchString(value), canOpenList && opensBrackets.MatchString(value):
		return t.keepBracketed(prefix, value)
	case isLeftOpen(value):
		return t.keepWrapped(prefix, value)
	}
	text, err := tidyText(t.joinSentence(indent, value), key)
	t.problems.add(t.current+1, err)
	t.lines[t.current] = prefix + text
	return nil
}

var beginsInLowerCase = regexp.MustCompile(`^\p{Ll}`)

// joinSentence adds the line below to a text, if that can only be the end of its sentence.
// Any other line there may have lost its dash.
func (t *tidier) joinSentence(indent int, text string) string {
	next := t.current + 1
	last, _ := utf8.DecodeLastRuneInString(text)
	isUnfinished := !endsASentence.MatchString(text) && kindOf(last) == "" && !strings.Contains(text, "#")
	if !t.key.takesProse() || !isUnfinished || next == len(t.lines) {
		return text
	}
	nextIndent, rest := splitIndent(t.lines[next])
	finishes := beginsInLowerCase.MatchString(rest) && (endsASentence.MatchString(rest) || t.key.name == "about")
	if nextIndent <= indent || !finishes || beginsAnEntry(rest) {
		return text
	}
	t.lines[next] = ""
	return text + " " + rest
}

// keepWrapped takes a text in straight quotes that is closed on a later line.
func (t *tidier) keepWrapped(prefix, value string) error {
	first, quote := t.current, value[:1]
	t.lines[first] = prefix + value
	whole := []string{value}
	for next := first + 1; next < len(t.lines); next++ {
		content := trimBlanks(t.lines[next])
		if beginsAnEntry(content) {
			break
		}
		t.lines[next] = wrappedIndent + content
		whole = append(whole, content)
		if isLeftOpen(quote + content) {
			continue
		}
		if _, err := tidyQuoted(strings.Join(whole, "\n")); err != nil {
			break
		}
		t.current = next
		return nil
	}
	if quote == "'" {
		return lang.Error("theme_file.open_apostrophe")
	}
	return lang.Error("theme_file.open_quote")
}

// beginsAnEntry reports whether a line looks like a new item or a new key, and not like the rest of a text.
func beginsAnEntry(content string) bool {
	name, _, isKey := cutKey(content)
	_, isItem := cutDash(content)
	return isItem || isKey && slices.Contains(allKeys(), strings.ToLower(name))
}

// blockMarker is the | or > after which YAML takes all the indented lines as one text.
var blockMarker = regexp.MustCompile(`^[|>][-+\d]{0,2}(\s+#.*)?$`)

func (t *tidier) tidyBlock(prefix string, keyIndent int, marker byte) error {
	first := t.current
	var parts []string
	for ; t.current+1 < len(t.lines); t.current++ {
		indent, content := splitIndent(t.lines[t.current+1])
		if content != "" && indent <= keyIndent {
			break
		}
		if content != "" {
			parts = append(parts, content)
		}
		t.lines[t.current+1] = ""
	}
	if t.key.takesList() && t.areSeparateTexts(parts, marker) || slices.ContainsFunc(parts, beginsAnEntry) {
		t.problems.add(first+1, lang.Error("theme_file.block_of_lines", lang.Text("Mark", string(marker))))
	}
	t.lines[first] = prefix + strconv.Quote(strings.Join(parts, " "))
	return nil
}

// areSeparateTexts judges the lines of a block. A | asks to keep them apart, which one text cannot do.
// A > asks to join them, but whole sentences with no dash above them are more likely a list.
func (t *tidier) areSeparateTexts(parts []string, marker byte) bool {
	if len(parts) < 2 {
		return false
	}
	return marker == '|' || !t.key.hasItems && endsASentence.MatchString(parts[0])
}

var (
	// opensBraces matches the start of keys in braces, as in {light: Jab}, and not a placeholder.
	opensBraces = regexp.MustCompile(`^\{\s*($|[}#]|[^{}]*:)`)
	// opensBrackets matches the start of a list in brackets, and not a text such as: [Laughs] You win.
	opensBrackets = regexp.MustCompile(`^\[([^\]]*|.*\](\s+#.*)?)$`)

	quotedOrComment = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\B'(?:[^']|'')*'|(?:^|\s)#.*`)
	curlyAtAStart   = regexp.MustCompile(`(?:^|[\[{,:])[\s\p{Zs}]*([“”„‘‚«»])`)
	// breakWithoutComma matches a line break between two texts that YAML would run together.
	breakWithoutComma = regexp.MustCompile(`[^\s\[{,:]\s*\n\s*[^\s\]},]`)

	errInBrackets = lang.Error("theme_file.unquoted_in_brackets")
)

// keepBracketed takes a list or keys in brackets, as JSON has them. It checks them, and mends nothing.
func (t *tidier) keepBracketed(prefix, value string) error {
	first, depth := t.current, 0
	t.lines[first] = value
	var unquotedLines []string
	for ; t.current < len(t.lines); t.current++ {
		unquoted := quotedOrComment.ReplaceAllString(t.lines[t.current], "")
		if curly := curlyAtAStart.FindStringSubmatch(unquoted); curly != nil {
			return lang.Error("theme_file.curly_in_brackets", lang.Text("Mark", curly[1]))
		}
		unquotedLines = append(unquotedLines, unquoted)
		depth += countAny(unquoted, "[{") - countAny(unquoted, "]}")
		if depth > 0 {
			continue
		}
		_, err := documentsIn(strings.Join(t.lines[first:t.current+1], "\n"))
		if err != nil || breakWithoutComma.MatchString(strings.Join(unquotedLines, "\n")) {
			return problem{first + 1, errInBrackets}
		}
		t.lines[first] = prefix + value
		return nil
	}
	return problem{first + 1, lang.Error("theme_file.open_bracket", lang.Text("Mark", value[:1]))}
}

// countAny counts the characters of a text that are among the given ones.
func countAny(text, characters string) (count int) {
	for _, r := range text {
		if strings.ContainsRune(characters, r) {
			count++
		}
	}
	return count
}

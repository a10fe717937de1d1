package theme

// This file tidies one text, which is in straight quotes, in curly ones or in none.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duelbot/rules/lang"
)

// tidyText returns a text, and any comment after it, as YAML.
func tidyText(value string, key *keyLine) (string, error) {
	if inStraightQuotes.MatchString(value) {
		return tidyQuoted(value)
	}
	text, comment := value, ""
	if parts := quotedThenComment.FindStringSubmatch(value); parts != nil {
		text, comment = parts[1], tidyComment(parts[2])
	}
	inner, isWrapped, err := unwrap(text)
	if err != nil || isWrapped {
		return strconv.Quote(inner) + comment, err
	}
	if comment == "" {
		if text, comment, err = cutComment(value, key); err != nil {
			return "", err
		}
	}
	if text == "~" || text == "null" {
		return text + comment, nil // These are YAML's words for nothing.
	}
	return strconv.Quote(text) + comment, checkUnquoted(text, key)
}

// tidyComment returns a comment, if there is one, as it is to follow a value.
func tidyComment(comment string) string {
	if words := trimBlanks(strings.TrimLeft(comment, "#")); words != "" {
		return " # " + words
	}
	return ""
}

var (
	// inStraightQuotes matches a text up to the quote that closes it, and then the rest.
	inStraightQuotes = regexp.MustCompile(`(?s)^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')($|[^'].*)`)
	escapeSequence   = regexp.MustCompile(`(?s)\\.`)
)

// isLeftOpen reports whether a value begins with a straight quote that nothing on its line closes.
func isLeftOpen(value string) bool {
	if value[0] != '"' && value[0] != '\'' || inStraightQuotes.MatchString(value) {
		return false
	}
	_, isWrapped, _ := unwrap(value) // A keyboard may have made the closing quote curly.
	return !isWrapped
}

var errBackslash = lang.Error("theme_file.backslash")

func tidyQuoted(value string) (string, error) {
	parts := inStraightQuotes.FindStringSubmatch(value)
	if parts == nil {
		return "", errUnquoted
	}
	quoted, rest := parts[1], trimBlanks(parts[2])
	isComment := strings.HasPrefix(rest, "#") && !strings.HasPrefix(parts[2], "#")
	endsEarly := rest != "" && !isComment
	switch {
	case endsEarly && strings.Trim(rest, trailingPunctuation) == "":
		return "", errAfterClosingQuote(rest)
	case endsEarly && nextItem.MatchString(quoted[len(quoted)-1:]+rest):
		return "", errTwoOnALine
	case endsEarly && quoted[0] == '\'':
		return "", lang.Error("theme_file.early_apostrophe")
	case endsEarly:
		return "", lang.Error("theme_file.early_quote", lang.Text("Start", quotedStart(rest)))
	case quoted[0] == '"' && hasStrayBackslash(quoted):
		return "", errBackslash
	}
	return quoted + tidyComment(rest), nil
}

// hasStrayBackslash also finds one that YAML would silently take for a control character, as in "left\right".
func hasStrayBackslash(quoted string) bool {
	escapes := escapeSequence.FindAllString(quoted, -1)
	if escapes == nil {
		return false
	}
	_, err := documentsIn(quoted)
	return err != nil || slices.ContainsFunc(escapes, func(escape string) bool {
		return strings.ContainsAny(escape, "0abefrvNLP")
	})
}

var (
	plainComment      = regexp.MustCompile(`^#+($|[\s\p{Zs}]+[^\d\s\p{Zs}])`)
	hashAndNumber     = regexp.MustCompile(`^#[\s\p{Zs}]*\d`)
	textThenHash      = regexp.MustCompile(`^(|.*?[^\s\p{Zs}])(^|[\s\p{Zs}]+)(#.*)$`)
	quotedThenComment = regexp.MustCompile(`^([“”„‟«»‘‚‹›].*?["'“”«»‘’‹›])[\s\p{Zs}]+(#(?:\s.*)?)$`)
	endsASentence     = regexp.MustCompile(`[.!?。！？؟।…"”»]$`)
)

// cutComment takes a comment off a text that has no quotes. It fails if the # may be part of the text.
func cutComment(value string, key *keyLine) (text, comment string, err error) {
	parts := textThenHash.FindStringSubmatch(value)
	if parts == nil {
		return value, "", nil
	}
	text, gap, comment := parts[1], parts[2], parts[3]
	isSetApart := len(gap) > 1 && strings.Trim(gap, " ") == "" || endsASentence.MatchString(text)
	if !plainComment.MatchString(comment) || key.takesProse() && !isSetApart {
		return "", "", lang.Error("theme_file.hash")
	}
	return text, tidyComment(comment), nil
}

var (
	errTwoOnALine = lang.Error("theme_file.two_on_a_line")

	// nextItem matches a dash between two quoted texts, or a bullet.
	nextItem = regexp.MustCompile(`["'”“»’]\s*[-–]\s*["'“„«‘]|\s•\s`)
	// quotedInARow matches a quoted text that is followed at once by another.
	quotedInARow = regexp.MustCompile(`^["'“„«‘].*["'”“»’][,;]?\s+["'“„«‘]`)
	// yamlSyntax matches an anchor, an alias, a tag or a second colon.
	yamlSyntax    = regexp.MustCompile(`^(&\w|\*\w+$|![!\w]|:)`)
	secondDash    = regexp.MustCompile(`^(-[\s\p{Zs}"'“{]|•|[–—][\s\p{Zs}]*")`)
	wordThenColon = regexp.MustCompile(`(?:^|\s)(\w+):`)
)

// checkUnquoted refuses a text without quotes that may be meant as more than one text.
func checkUnquoted(text string, key *keyLine) error {
	for _, found := range wordThenColon.FindAllStringSubmatch(text, -1) {
		if slices.Contains(allKeys(), strings.ToLower(found[1])) || key.section == "weapons" {
			return lang.Error("theme_file.colon_in_text", lang.Text("Typed", strconv.Quote(found[1])))
		}
	}
	switch {
	case yamlSyntax.MatchString(text):
		return lang.Error("theme_file.bad_first_character", lang.Text("Mark", text[:1]))
	case secondDash.MatchString(text) && key.hasItems:
		return lang.Error("theme_file.two_dashes")
	case secondDash.MatchString(text):
		return lang.Error("theme_file.list_beside_key")
	case nextItem.MatchString(text) || quotedInARow.MatchString(text):
		return errTwoOnALine
	case key.name == "schools" && !key.hasItems && strings.ContainsAny(text, ",;"):
		return lang.Error("theme_file.commas_for_list")
	}
	return nil
}

package render

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/rules/duel"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// How long a name may be, once escaped: any of Discord's own fits in a duel of two.
const (
	pairName    = 110
	groupName   = 40
	crowdedName = 14
)

// shortName escapes a name and cuts it to a length. A server's emoji counts like any other, unless the name is cut.
func shortName(name string, most int) string {
	escaped := escapeMarkup(name)
	if shown := names.ServerEmoji.ReplaceAllString(escaped, "🙂"); units(shown) <= most {
		return names.Isolate(escaped)
	}
	return names.Isolate(cutName(escaper.Replace(plainText(name)), most))
}

// cutName keeps what tells namesakes apart: a number, or "(whose)".
func cutName(name string, most int) string {
	if at := strings.LastIndex(name, " ("); at > 0 && strings.HasSuffix(name, ")") {
		whose := clip(strings.TrimSuffix(name[at:], ")"), most/2) + ")"
		return clip(name[:at], most-units(whose)) + whose
	}
	stem := strings.TrimRight(name, "0123456789")
	if number := name[len(stem):]; len(number) <= 2 {
		return clip(stem, most-len(number)) + number
	}
	return clip(name, most)
}

// withCallNames returns two fighters under the first words of their names, if those tell them apart.
func withCallNames(pair []duel.Fighter) []duel.Fighter {
	called := slices.Clone(pair)
	for i := range called {
		called[i].Name = callName(called[i].Name)
	}
	if called[0].Name == called[1].Name {
		return pair
	}
	return called
}

// callName returns as many words of a name as a crowded line has room for: of "Grimbold the Unwashed", "Grimbold".
func callName(name string) string {
	if units(name) <= crowdedName || names.ServerEmoji.MatchString(name) {
		return name
	}
	words := strings.Fields(name)
	for len(words) > 1 {
		initial, _ := utf8.DecodeRuneInString(words[len(words)-1])
		if units(strings.Join(words, " ")) <= crowdedName && !unicode.IsLower(initial) {
			break
		}
		words = words[:len(words)-1]
	}
	return strings.TrimRight(strings.Join(words, " "), ",")
}

// shortNames is shortName for fighters who are named together, and must not come out the same.
func shortNames(all []string, most int) []string {
	return names.ShortenApart(all, func(name string) string { return shortName(name, most) })
}

func boldNames(all []string, most int) []string {
	bold := shortNames(all, most)
	for i, name := range bold {
		bold[i] = "**" + name + "**"
	}
	return bold
}

// personName names a member in an embed. Only one of whom no name is stored gets a mention, which may show as an id.
func personName(known server.MemberNames, member server.MemberID) string {
	if name := known[member]; name != "" {
		return shortName(name, groupName)
	}
	return server.Mention(member)
}

func bold(name string) string { return boldNames([]string{name}, pairName)[0] }

package card

import (
	"slices"
	"strings"

	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

func nameLength(heading duel.Heading) int {
	if len(heading.Fighters) > 2 {
		return markdown.GroupNameLength
	}
	return markdown.PairNameLength
}

// Versus names the sides of a duel. A side of several goes by its first fighter.
func Versus(l lang.Language, heading duel.Heading) string {
	const mostNamed = 4
	var firsts []int
	sizes := map[rules.Side]int{}
	for seat, f := range heading.Fighters {
		if sizes[f.Side] == 0 && len(firsts) < mostNamed {
			firsts = append(firsts, seat)
		}
		sizes[f.Side]++
	}
	sides, all := "", markdown.ShortNames(heading.Names(), nameLength(heading))
	for i, seat := range firsts {
		side := all[seat]
		if allies := sizes[heading.Fighters[seat].Side] - 1; allies > 0 {
			side = l.Say("card.fighter_and_allies", lang.Text("Fighter", side), lang.Count(allies))
		}
		if i > 0 {
			side = l.Say("card.versus", lang.Text("First", sides), lang.Text("Second", side))
		}
		sides = side
	}
	return sides
}

// withBriefNames returns two fighters under the first words of their names, if those tell them apart.
func withBriefNames(pair []duel.Fighter) []duel.Fighter {
	called := slices.Clone(pair)
	for i := range called {
		called[i].Name = markdown.FirstWords(called[i].Name)
	}
	if called[0].Name == called[1].Name {
		return pair
	}
	return called
}

// useBriefNames shortens the names of a pair while they fight, so that their lines fit a phone.
func (s *scene) useBriefNames() {
	if s.Phase == duel.Live && !s.isOpening() && len(s.Fighters) == 2 {
		s.Fighters = withBriefNames(s.Fighters)
	}
}

// listOf names some fighters in bold, as in a sentence.
func (s *scene) listOf(seats rules.Seats) string {
	var listed []string
	all := markdown.BoldNames(s.Names(), markdown.GroupNameLength)
	for seat := range seats.All() {
		listed = append(listed, all[seat])
	}
	return s.List(listed)
}

// splitNumber returns "Goblin" and "2" for "Goblin 2". A name without a number is returned whole.
func splitNumber(name string) (kind, number string) {
	if at := strings.LastIndexByte(name, ' '); at > 0 && strings.Trim(name[at+1:], "0123456789") == "" {
		return name[:at], name[at+1:]
	}
	return name, ""
}

// namesTogether lists some of the names, and says each kind of minion once: "Ayla, Goblin 1, 2, 3".
func namesTogether(all []string, seats rules.Seats) string {
	return strings.Join(withKindsOnce(all, seats), ", ")
}

// namesInSentence is namesTogether as a sentence has them: "Ayla, Goblin 1, 2 and 3".
func (s *scene) namesInSentence(seats rules.Seats, length int) string {
	return s.List(withKindsOnce(markdown.ShortNames(s.Names(), length), seats))
}

func withKindsOnce(all []string, seats rules.Seats) []string {
	var listed []string
	lastKind := ""
	for seat := range seats.All() {
		kind, number := splitNumber(all[seat])
		switch {
		case number == "":
			listed, lastKind = append(listed, all[seat]), ""
		case kind == lastKind:
			listed = append(listed, number)
		default:
			listed, lastKind = append(listed, all[seat]), kind
		}
	}
	return listed
}

// groupBy sorts seats into groups that have the same key, in the order of their first seats.
func groupBy[Key comparable](seats rules.Seats, keyOf func(rules.Seat) Key) []rules.Seats {
	var keys []Key
	var groups []rules.Seats
	for seat := range seats.All() {
		key := keyOf(seat)
		at := slices.Index(keys, key)
		if at < 0 {
			at, keys, groups = len(keys), append(keys, key), append(groups, 0)
		}
		groups[at] = groups[at].With(seat)
	}
	return groups
}

package game

import (
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// TotalMoves adds up how often each move was played.
func TotalMoves(counts map[rules.Verb]int) int {
	sum := 0
	for _, count := range counts {
		sum += count
	}
	return sum
}

// MostPlayed lists the moves that were played, the most played first, in an entry that takes Count and Shares.
// Moves that tie keep their order in verbs.
func MostPlayed(
	l lang.Language, key lang.Key, display Display, verbs []rules.Verb, counts map[rules.Verb]int,
) []string {
	all := TotalMoves(counts)
	if all == 0 {
		return nil
	}
	played := slices.DeleteFunc(slices.Clone(verbs), func(verb rules.Verb) bool { return counts[verb] == 0 })
	slices.SortStableFunc(played, func(a, b rules.Verb) int { return counts[b] - counts[a] })
	var shares []string
	for _, verb := range played {
		name, percent := display.MoveStyle(verb).Name, l.Percent(float64(counts[verb])/float64(all))
		shares = append(shares, l.Say("tells.share", lang.Text("Move", name), lang.Text("Percent", percent)))
	}
	return []string{l.Say(key, lang.Count(all), lang.Text("Shares", strings.Join(shares, ", ")))}
}

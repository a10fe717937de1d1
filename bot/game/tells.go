package game

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/rules"
)

// TotalMoves adds up how often each move was played.
func TotalMoves(counts map[rules.Verb]int) int {
	sum := 0
	for _, count := range counts {
		sum += count
	}
	return sum
}

// MostPlayed lists the moves that were played, the most played first. Moves that tie keep their order in verbs.
func MostPlayed(label string, display Display, verbs []rules.Verb, counts map[rules.Verb]int) []string {
	all := TotalMoves(counts)
	if all == 0 {
		return nil
	}
	played := slices.DeleteFunc(slices.Clone(verbs), func(verb rules.Verb) bool { return counts[verb] == 0 })
	slices.SortStableFunc(played, func(a, b rules.Verb) int { return counts[b] - counts[a] })
	var shares []string
	for _, verb := range played {
		shares = append(shares, display.MoveStyle(verb).Name+" "+grammar.Percent(float64(counts[verb])/float64(all)))
	}
	return []string{fmt.Sprintf("**%s** (%d): %s", label, all, strings.Join(shares, ", "))}
}

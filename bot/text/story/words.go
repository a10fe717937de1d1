package story

import (
	"fmt"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// ChangeText says how a number has changed: "4 → 2", or "stays at 4".
func ChangeText(c rules.Change) string {
	if c.From == c.To {
		return fmt.Sprint("stays at ", c.To)
	}
	return fmt.Sprintf("%d → %d", c.From, c.To)
}

// RiseText is ChangeText with a verb, for a number that can only go up.
func RiseText(c rules.Change) string {
	if c.From == c.To {
		return ChangeText(c)
	}
	return "rises " + ChangeText(c)
}

// CountRounds says a number of rounds in the rule set's own word.
func CountRounds(l lang.Language, set RuleSet, rounds int) string {
	return grammar.Count(rounds, strings.ToLower(RoundName(set)))
}

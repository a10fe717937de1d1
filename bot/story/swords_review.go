package story

import (
	"duelbot/bot/internal/theme"
	"duelbot/rules"
	"duelbot/rules/swords"
)

const swordsInexact = "Not exact: hidden blinds make this game too large to solve, so every figure is an estimate. " +
	"The chances leave out who knew whose blind, and only a clear loss is called a mistake."

// swordsMoveName spells a bid without "and", since it stands in lists.
func (n Narrator) swordsMoveName(verb rules.Verb) string {
	spread := swords.SpreadOf(verb)
	first := spread.Favourite()
	switch {
	case verb == swords.Fold:
		return n.Theme.Word(theme.Folding)
	case swords.PhaseOf(verb) == swords.ThrowPhase:
		return n.shape(first)
	}
	spread[first]--
	return n.shape(first) + " + " + n.shape(spread.Favourite())
}

func (n Narrator) swordsMatchup(move, other rules.Verb) string {
	winner, loser := swords.SpreadOf(move).Favourite(), swords.SpreadOf(other).Favourite()
	if swords.PhaseOf(move) != swords.ThrowPhase || loser.BeatenBy() != winner {
		return ""
	}
	return n.shape(winner) + " beats " + n.shape(loser)
}

package story

import (
	"fmt"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/review"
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

// swordsWhyBest explains a bid by the throw that it leads to, since no bid beats another.
func (Narrator) swordsWhyBest(d *review.Decision) string {
	switch {
	case swords.PhaseOf(d.Move) == swords.ThrowPhase:
		return ""
	case d.Best[0].Move == swords.Fold:
		return fmt.Sprintf("giving up the exchange costs only %d, and the throw is likely to cost more", swords.FoldCost)
	case d.Move == swords.Fold && d.Cost > 0:
		return fmt.Sprintf("giving up the exchange costs %d for certain, and playing on is worth the risk", swords.FoldCost)
	}
	return "that leaves the best stakes for the throw"
}

func (n Narrator) swordsMatchup(move, other rules.Verb) string {
	winner, loser := swords.SpreadOf(move).Favourite(), swords.SpreadOf(other).Favourite()
	if swords.PhaseOf(move) != swords.ThrowPhase || loser.BeatenBy() != winner {
		return ""
	}
	return n.shape(winner) + " beats " + n.shape(loser)
}

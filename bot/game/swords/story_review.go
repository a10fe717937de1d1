package swords

import (
	"fmt"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/review"
	"duelbot/rules/swords"
)

// MoveName spells a bid without "and", since it stands in lists.
func (n teller) MoveName(verb rules.Verb) string {
	spread := swords.SpreadOf(verb)
	switch {
	case verb == swords.Fold:
		return n.Theme.Word(theme.Folding)
	case swords.PhaseOf(verb) == swords.ThrowPhase:
		return shapeName(n.Theme, spread.Favourite())
	}
	first, second := spread.BidShapes()
	return shapeName(n.Theme, first) + " + " + shapeName(n.Theme, second)
}

// WhyBest explains a bid by the throw that it leads to, since no bid beats another.
func (teller) WhyBest(d *review.Decision) string {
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

func (n teller) Matchup(move, other rules.Verb) string {
	winner, loser := swords.SpreadOf(move).Favourite(), swords.SpreadOf(other).Favourite()
	if swords.PhaseOf(move) != swords.ThrowPhase || loser.BeatenBy() != winner {
		return ""
	}
	return shapeName(n.Theme, winner) + " beats " + shapeName(n.Theme, loser)
}

func (teller) WhyInexact() string {
	return "Not exact: hidden blinds make this game too large to solve, so every figure is an estimate. " +
		"The chances leave out who knew whose blind, and only a clear loss is called a mistake."
}

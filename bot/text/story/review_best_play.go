package story

import (
	"fmt"
	"slices"

	"duelbot/bot/text/grammar"
	"duelbot/rules/review"
	"duelbot/rules/sim"
)

// bestPlay says in a sentence what best play does, and why.
func (n Narrator) bestPlay(d *review.Decision) string {
	best, move := "Best play "+n.mix(d.Best), n.teller().MoveName(d.Move)
	isPlayed := slices.ContainsFunc(d.Best, func(share sim.Share) bool { return share.Move == d.Move })
	if d.Cost == 0 && !isPlayed {
		return fmt.Sprintf("%s, but %s does about as well.", best, move)
	}
	if d.Cost == 0 && isEven(d.Best) {
		return fmt.Sprintf("Best play picks among %d moves at random here, since none does better than another.", len(d.Best))
	}
	if why := n.teller().WhyBest(d); why != "" {
		return fmt.Sprintf("%s, because %s.", best, why)
	}
	switch {
	case d.Read && !d.FoeRead:
		return fmt.Sprintf("%s, because %s.", best, n.whyAnswer(d))
	case d.Cost == 0 && len(d.Best) > 1:
		return fmt.Sprintf("%s, to keep the foe guessing; %s is for when they pick %s.",
			best, move, n.teller().MoveName(d.Reason.Move))
	}
	return fmt.Sprintf("%s, because a good foe %s, and %s.", best, n.habit(d.Reason), n.whyBetter(d))
}

// isEven reports whether three or more moves are all played equally often.
func isEven(shares []sim.Share) bool {
	differs := func(share sim.Share) bool { return points(share.Chance) != points(shares[0].Chance) }
	return len(shares) >= 3 && !slices.ContainsFunc(shares, differs)
}

func (n Narrator) habit(share sim.Share) string {
	if points(share.Chance) == 100 {
		return fmt.Sprintf("always picks %s here", n.teller().MoveName(share.Move))
	}
	return fmt.Sprintf("picks %s %s of the time here", n.teller().MoveName(share.Move), chance(share.Chance))
}

// whyAnswer explains the answer to a move that was seen. What beats that move says more than what loses to it.
func (n Narrator) whyAnswer(d *review.Decision) string {
	if rule := n.teller().Matchup(d.Answer, d.Reason.Move); rule != "" {
		return rule
	}
	return n.whyBetter(d)
}

// whyBetter gives the rule that makes best play's answer better than the move, if there is one.
func (n Narrator) whyBetter(d *review.Decision) string {
	matchup := n.teller().Matchup
	if rule := matchup(d.Reason.Move, d.Move); rule != "" && d.Cost > 0 {
		return rule
	}
	if rule := matchup(d.Answer, d.Reason.Move); rule != "" {
		return rule
	}
	if d.Cost == 0 {
		return fmt.Sprintf("%s holds up against %s", n.teller().MoveName(d.Move), n.teller().MoveName(d.Reason.Move))
	}
	return fmt.Sprintf("as things stand, %s leaves better chances against that than %s",
		n.teller().MoveName(d.Answer), n.teller().MoveName(d.Move))
}

func (n Narrator) mix(shares []sim.Share) string {
	if len(shares) == 1 {
		return "is " + n.teller().MoveName(shares[0].Move)
	}
	var parts []string
	for _, share := range shares {
		parts = append(parts, n.teller().MoveName(share.Move)+" "+chance(share.Chance))
	}
	return "mixes " + grammar.List(parts)
}

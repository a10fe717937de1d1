package lesson

import (
	"fmt"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

// swordsCourse is the blind, one whole exchange, and the first bid of another.
func swordsCourse() course {
	return course{
		setup: sparring(rules.Swords, match.DefaultSheet(), match.DefaultSheet()),
		steps: []step{
			{
				topic: "The blind",
				teach: says("This is rock, paper, scissors for stakes: the more {tokens} you have on the shape " +
					"that you win with, the more you take back. First lay 2 on one shape and 1 on another, in secret."),
				partner: plays(swords.Blind(swords.Scissors, swords.Paper).Verb),
				remark:  remarkOnBlind,
			},
			{
				topic:        "Bids pay",
				teach:        says("Bid three times, then throw. The better shape takes back its bids and blind, + 3."),
				needsSecrets: true,
				partner:      plays(swords.Bid(swords.Rock, swords.Rock).Verb),
				remark:       unlessFolded(remarkOnFirstBid),
				takeBack:     swords.Fold,
			},
			{
				topic: "Bids are signals",
				teach: says("Mook has bid on {rock} for all to see, and so may well throw it: {paper} would beat that. " +
					"But Mook reads your bids in the same way. Bid again."),
				partner:  plays(swords.Bid(swords.Rock, swords.Paper).Verb),
				remark:   unlessFolded(remarkOnSecondBid),
				takeBack: swords.Fold,
			},
			{
				topic: "Bluffing",
				teach: says("You need not throw what you bid. Mook is trusting, and will throw to beat " +
					"the shape that you bid most on."),
				needsSecrets: true,
				partner:      plays(swords.Bid(swords.Rock, swords.Scissors).Verb),
				remark:       unlessFolded(remarkOnLastBid),
				takeBack:     swords.Fold,
			},
			{
				topic:        "The throw",
				teach:        teachThrow,
				needsSecrets: true,
				partner:      func(view rules.View) rules.Verb { return swords.Throw(expected(view).BeatenBy()).Verb },
				remark:       remarkOnThrow,
			},
			{
				topic: "Folding",
				teach: says("The bids start afresh, and your blind stays. In place of any bid, {fold} ends the exchange " +
					"for 3, where a lost throw costs 9. Try it, or bid and see if Mook's nerve holds."),
				partner: plays(swords.Fold),
				remark:  remarkOnFolding,
			},
		},
		closing: "Exchanges go on until somebody has under 9 {tokens}. " +
			"A real foe bluffs too, and will not tell you what is coming.",
	}
}

// expected returns the shape that the partner takes the learner's bids to mean.
func expected(view rules.View) swords.Shape { return learnerIn(view).Bids.Favourite() }

func learnerIn(view rules.View) swords.FighterView { return view.(swords.View).Fighters[Learner] }

func teachThrow(view rules.View) string {
	return fmt.Sprintf("Mook expects {%s}, and so will throw {%s}, whatever Mook's own bids say. "+
		"You both pay 9, and only a winner takes any back. Which shape wins?", expected(view), expected(view).BeatenBy())
}

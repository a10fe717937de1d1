package swords

import (
	"fmt"

	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

// Lesson is the blind, one whole exchange, and the first bid of another.
func (RuleSet) Lesson() lesson.Course {
	return lesson.Course{
		Setup: lesson.NewSetup(rules.Swords, match.DefaultSheet(), match.DefaultSheet()),
		Steps: []lesson.Step{
			{
				Topic: "The blind",
				Teach: lesson.Says("This is rock, paper, scissors for stakes: the more {tokens} you have on the shape " +
					"that you win with, the more you take back. First lay 2 on one shape and 1 on another, in secret."),
				Partner: lesson.Plays(swords.Blind(swords.Scissors, swords.Paper).Verb),
				Remark:  remarkOnBlind,
			},
			{
				Topic:        "Bids pay",
				Teach:        lesson.Says("Bid three times, then throw. The better shape takes back its bids and blind, + 3."),
				NeedsSecrets: true,
				Partner:      lesson.Plays(swords.Bid(swords.Rock, swords.Rock).Verb),
				Remark:       unlessFolded(remarkOnFirstBid),
				TakeBack:     swords.Fold,
			},
			{
				Topic: "Bids are signals",
				Teach: lesson.Says("Mook has bid on {rock} for all to see, and so may well throw it: {paper} would beat that. " +
					"But Mook reads your bids in the same way. Bid again."),
				Partner:  lesson.Plays(swords.Bid(swords.Rock, swords.Paper).Verb),
				Remark:   unlessFolded(remarkOnSecondBid),
				TakeBack: swords.Fold,
			},
			{
				Topic: "Bluffing",
				Teach: lesson.Says("You need not throw what you bid. Mook is trusting, and will throw to beat " +
					"the shape that you bid most on."),
				NeedsSecrets: true,
				Partner:      lesson.Plays(swords.Bid(swords.Rock, swords.Scissors).Verb),
				Remark:       unlessFolded(remarkOnLastBid),
				TakeBack:     swords.Fold,
			},
			{
				Topic:        "The throw",
				Teach:        teachThrow,
				NeedsSecrets: true,
				Partner:      func(view rules.View) rules.Verb { return swords.Throw(expected(view).BeatenBy()).Verb },
				Remark:       remarkOnThrow,
			},
			{
				Topic: "Folding",
				Teach: lesson.Says("The bids start afresh, and your blind stays. In place of any bid, {fold} ends the exchange " +
					"for 3, where a lost throw costs 9. Try it, or bid and see if Mook's nerve holds."),
				Partner: lesson.Plays(swords.Fold),
				Remark:  remarkOnFolding,
			},
		},
		Closing: "Exchanges go on until somebody has under 9 {tokens}. " +
			"A real foe bluffs too, and will not tell you what is coming.",
	}
}

// expected returns the shape that the partner takes the learner's bids to mean.
func expected(view rules.View) swords.Shape { return learnerIn(view).Bids.Favourite() }

func learnerIn(view rules.View) swords.FighterView {
	return view.(swords.View).Fighters[lesson.Learner]
}

func teachThrow(view rules.View) string {
	return fmt.Sprintf("Mook expects {%s}, and so will throw {%s}, whatever Mook's own bids say. "+
		"You both pay 9, and only a winner takes any back. Which shape wins?", expected(view), expected(view).BeatenBy())
}

package swords

import (
	"fmt"

	"duelbot/bot/game/lesson"
	"duelbot/rules/swords"
)

func remarkOnBlind(o lesson.Outcome) string {
	return fmt.Sprintf("So {%s} pays you best, and Mook does not know it. A blind is laid once, for the whole duel.",
		swords.SpreadOf(o.Verb).Favourite())
}

// unlessFolded is the remark on a bid, in a step that takes a fold back.
func unlessFolded(onBid func(lesson.Outcome) string) func(lesson.Outcome) string {
	return func(o lesson.Outcome) string {
		if o.Verb == swords.Fold {
			return "That skips the throw. I want you to see one, so I have taken it back."
		}
		return onBid(o)
	}
}

func remarkOnFirstBid(o lesson.Outcome) string {
	bid := swords.SpreadOf(o.Verb)
	shape := bid.Favourite()
	switch {
	case bid[shape] < swords.BidTokens:
		return "A split bid adds 1 to each of two shapes. It keeps both open, and builds neither as fast."
	case learnerIn(o.Table).Blind[shape] > 0:
		return fmt.Sprintf("That builds on your blind, so {%s} pays more than Mook can see.", shape)
	}
	return fmt.Sprintf("None of your blind is on {%s}, so now all three shapes have a stake.", shape)
}

func remarkOnSecondBid(o lesson.Outcome) string {
	bids := learnerIn(o.Table).Bids
	shape := bids.Favourite()
	switch {
	case !hasClearFavourite(bids):
		return "No one shape leads your bids. That gives little away, but builds no great payout."
	case bids[shape] == bids.Total():
		return fmt.Sprintf("All on {%s}: a great payout, and a loud signal to throw {%s}.", shape, shape.BeatenBy())
	}
	return fmt.Sprintf("Your bids lean to {%s}, which invites Mook to throw {%s}.", shape, shape.BeatenBy())
}

func remarkOnLastBid(o lesson.Outcome) string {
	bids := learnerIn(o.Table).Bids
	if !hasClearFavourite(bids) {
		return "No one shape leads your bids, so Mook has to guess."
	}
	return fmt.Sprintf("Your bids say {%s}, and Mook believes them.", bids.Favourite())
}

// hasClearFavourite reports whether one shape has more tokens than each of the others.
func hasClearFavourite(bids swords.Spread) bool {
	favourite := bids.Favourite()
	for _, shape := range swords.Shapes() {
		if shape != favourite && bids[shape] == bids[favourite] {
			return false
		}
	}
	return true
}

func remarkOnThrow(o lesson.Outcome) string {
	thrown, _ := lesson.FirstEvent[swords.Thrown](o.Events)
	own, theirs := thrown.Hands[lesson.Learner].Shape, thrown.Hands[lesson.Partner].Shape
	switch {
	case own == theirs:
		return fmt.Sprintf("With the same shape the stakes decide, and both blinds on it are shown. "+
			"{%s} would have won outright.", theirs.BeatenBy())
	case thrown.Winner == lesson.Learner && thrown.Hands[lesson.Learner].Blind > 0:
		return "You fooled Mook, and your blind made the bluff pay more. But now Mook knows that part of it."
	case thrown.Winner == lesson.Learner:
		return "You fooled Mook. Even a small win leaves you ahead, and a bluff into your blind would pay more."
	}
	return fmt.Sprintf("That is what Mook expected, and a stake pays nothing unless it wins. "+
		"{%s} would have won.", theirs.BeatenBy())
}

func remarkOnFolding(o lesson.Outcome) string {
	if o.Verb == swords.Fold {
		return "Mook folded too, so you both pay 3. Do it when the bids look bad. A real duel has you confirm it."
	}
	return "Mook folded, and your bid cost you nothing. You can do the same when the bids look bad."
}

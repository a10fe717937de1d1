package swords

import (
	"fmt"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/swords"
)

// teller implements story.Teller.
type teller struct{ story.Narrator }

func (n teller) Line(event rules.Event) string {
	switch e := event.(type) {
	case swords.BlindsLaid:
		return n.Describe("🙇", n.Between(theme.Blinds, 0, 1), "Both blinds are laid, in secret.")
	case swords.BidMade:
		return n.bidMade(e)
	case swords.Folded:
		return n.Describe("🍂", n.Between(theme.Fold, e.Seat, 1-e.Seat), fmt.Sprintf("%s folds, which costs %d. Their %s %s.",
			n.Names[e.Seat], swords.FoldCost, n.Theme.Word(theme.Tokens), story.ChangeText(e.Tokens)))
	case swords.Thrown:
		return n.thrown(e, theme.Throw)
	case lastThrow:
		return n.thrown(swords.Thrown(e), theme.LastThrow)
	case cannotPay:
		return n.cannotPay(e)
	}
	return ""
}

func (n teller) bidMade(e swords.BidMade) string {
	// Each of an exchange's six bids has a variant of its own.
	n.Variant += 2 * (e.Bids.Total() / swords.BidTokens)
	shape, other := e.Bid.BidShapes()
	cast := n.CastOfTwo(e.Seat, 1-e.Seat)
	moment := shapeWords[shape].bid
	if other != shape {
		moment = theme.SplitBid
		cast[theme.Shape], cast[theme.OtherShape] = shapeName(n.Theme, shape), shapeName(n.Theme, other)
	}
	return n.Describe(shapeIcon(shape), n.ThemeLine(moment, e.Seat, cast),
		fmt.Sprintf("%s bids %s.", n.Names[e.Seat], spreadText(n.Theme, e.Bid)))
}

// ofThrow tells a moment of a throw, from one fighter's side.
func (n teller) ofThrow(moment theme.Moment, e swords.Thrown, fighter rules.Seat) string {
	foe := 1 - fighter
	cast := n.CastOfTwo(fighter, foe)
	cast[theme.Shape] = shapeName(n.Theme, e.Hands[fighter].Shape)
	cast[theme.FoeShape] = shapeName(n.Theme, e.Hands[foe].Shape)
	return n.ThemeLine(moment, fighter, cast)
}

func (n teller) thrown(e swords.Thrown, opening theme.Moment) string {
	throws := func(seat rules.Seat) string {
		shape := e.Hands[seat].Shape
		return fmt.Sprintf("%s throws %s %s", n.Names[seat], shapeIcon(shape), shapeName(n.Theme, shape))
	}
	tokens := fmt.Sprintf("Both pay %d. %s: %s %s, %s %s.",
		swords.TableStake, grammar.Capitalise(n.Theme.Word(theme.Tokens)),
		n.Names[0], story.ChangeText(e.Tokens[0]), n.Names[1], story.ChangeText(e.Tokens[1]))
	icon, themeLine, explanation := n.outcomeOf(e)
	if opening == theme.LastThrow && e.Winner != rules.NoSeat && e.Tokens[e.Winner].To > e.Tokens[1-e.Winner].To {
		themeLine = grammar.Sentences(themeLine, n.ofThrow(theme.FinalBlow, e, e.Winner))
	}
	return n.JoinRows(
		n.Describe(n.Theme.Icon(theme.ClashIcon), n.ofThrow(opening, e, 0), throws(0)+", "+throws(1)+"."),
		n.Describe(icon, themeLine, grammar.Sentences(explanation, tokens)))
}

func (n teller) outcomeOf(e swords.Thrown) (icon, themeLine, explanation string) {
	if e.Winner == rules.NoSeat {
		return "🤝", n.ofThrow(theme.Tie, e, 0), fmt.Sprintf(
			"The same shape and the same stake, %d (%s; %s): nobody takes anything back.",
			e.Hands[0].Stake(), stake(e, 0), stake(e, 1))
	}
	winner, loser := e.Hands[e.Winner], e.Hands[1-e.Winner]
	if winner.Shape == loser.Shape {
		return "💥", n.ofThrow(theme.StakeWins, e, e.Winner), fmt.Sprintf("The same shape, so the greater stake wins: "+
			"%s has %d (%s) against %d (%s), and takes back %d (the difference + %d).",
			n.Names[e.Winner], winner.Stake(), stake(e, e.Winner),
			loser.Stake(), stake(e, 1-e.Winner), e.Payout, swords.BlindTokens)
	}
	return "💥", n.ofThrow(shapeWords[winner.Shape].wins, e, e.Winner), fmt.Sprintf(
		"%s beats %s: %s takes back %d (%s, + %d).",
		grammar.Capitalise(shapeName(n.Theme, winner.Shape)), shapeName(n.Theme, loser.Shape),
		n.Names[e.Winner], e.Payout, stake(e, e.Winner), swords.BlindTokens)
}

func stake(e swords.Thrown, seat rules.Seat) string {
	if e.BlindShown[seat] {
		return fmt.Sprintf("%d bid + %d blind", e.Hands[seat].Bids, e.Hands[seat].Blind)
	}
	return fmt.Sprintf("%d bid", e.Hands[seat].Bids)
}

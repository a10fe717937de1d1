package swords

import (
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/swords"
)

// teller implements story.Teller.
type teller struct{ story.Narrator }

// Moves leaves them to the lines, since the shapes are thrown only at the end of an exchange.
func (teller) Moves([]rules.Event) string { return "" }

func (n teller) Line(event rules.Event) string {
	switch e := event.(type) {
	case swords.BlindsLaid:
		return n.EventLine("🙇", n.Between(theme.Blinds, 0, 1), n.Say("exchange.blinds_laid"))
	case swords.BidMade:
		return n.bidMade(e)
	case swords.Folded:
		return n.EventLine("🍂", n.Between(theme.Fold, e.Seat, 1-e.Seat),
			grammar.Sentences(n.Say("exchange.folds", n.Name("Fighter", e.Seat)), n.tokensLeft(e.Seat, e.Tokens)))
	case swords.Thrown:
		return n.thrown(e, theme.Throw)
	case lastThrow:
		return n.thrown(swords.Thrown(e), theme.LastThrow)
	case cannotPay:
		return n.cannotPay(e)
	}
	return ""
}

func (n teller) tokensLeft(seat rules.Seat, tokens rules.Change) string {
	if n.NumbersFollow {
		return ""
	}
	return n.Say("exchange.tokens_left", n.Name("Fighter", seat), lang.Number("Tokens", tokens.To))
}

func (n teller) bidMade(e swords.BidMade) string {
	shape, other := e.Bid.BidShapes()
	cast := n.CastOfTwo(e.Seat, 1-e.Seat)
	moment := shapeWords[shape].bid
	if other != shape {
		moment = theme.SplitBid
		cast[theme.Shape], cast[theme.OtherShape] = shapeName(n.Theme, shape), shapeName(n.Theme, other)
	}
	return n.EventLine(shapeIcon(shape), n.ThemeLine(moment, cast),
		n.Say("exchange.bids", n.Name("Fighter", e.Seat), lang.Text("Bid", spreadText(n.Language, n.Theme, e.Bid))))
}

// ofThrow tells a moment of a throw, from one fighter's side.
func (n teller) ofThrow(moment theme.Moment, e swords.Thrown, fighter rules.Seat) string {
	foe := 1 - fighter
	cast := n.CastOfTwo(fighter, foe)
	cast[theme.Shape] = shapeName(n.Theme, e.Hands[fighter].Shape)
	cast[theme.FoeShape] = shapeName(n.Theme, e.Hands[foe].Shape)
	return n.ThemeLine(moment, cast)
}

func (n teller) thrown(e swords.Thrown, opening theme.Moment) string {
	throw := n.EventLine(n.Theme.Icon(theme.ClashIcon), n.ofThrow(opening, e, 0), n.Say("exchange.throws",
		n.Name("First", 0), lang.Text("FirstShape", n.shapeWithIcon(e.Hands[0].Shape)),
		n.Name("Second", 1), lang.Text("SecondShape", n.shapeWithIcon(e.Hands[1].Shape))))
	icon, themeLine, explanation := n.outcomeOf(e)
	if opening == theme.LastThrow && e.Winner != rules.NoSeat && e.Tokens[e.Winner].To > e.Tokens[1-e.Winner].To {
		themeLine = grammar.Sentences(themeLine, n.ofThrow(theme.FinalBlow, e, e.Winner))
	}
	explanation = grammar.Sentences(explanation, n.tokensLeft(0, e.Tokens[0]), n.tokensLeft(1, e.Tokens[1]))
	return n.JoinRows(throw, n.EventLine(icon, themeLine, explanation))
}

func (n teller) shapeWithIcon(shape swords.Shape) string {
	return shapeIcon(shape) + " " + shapeName(n.Theme, shape)
}

func (n teller) outcomeOf(e swords.Thrown) (icon, themeLine, explanation string) {
	if e.Winner == rules.NoSeat {
		return "🤝", n.ofThrow(theme.Tie, e, 0), n.Say("exchange.tie", lang.Number("Stake", e.Hands[0].Stake()))
	}
	winner, loser := e.Hands[e.Winner], e.Hands[1-e.Winner]
	if winner.Shape == loser.Shape {
		return "💥", n.ofThrow(theme.StakeWins, e, e.Winner), n.Say("exchange.greater_stake",
			lang.Number("Stake", winner.Stake()), lang.Number("FoeStake", loser.Stake()),
			n.Name("Fighter", e.Winner), lang.Number("Tokens", e.Payout))
	}
	sum := n.Say("exchange.from_bids", lang.Number("Bids", winner.Bids))
	if e.BlindShown[e.Winner] {
		sum = n.Say("exchange.from_bids_and_blind", lang.Number("Bids", winner.Bids), lang.Number("Blind", winner.Blind))
	}
	return "💥", n.ofThrow(shapeWords[winner.Shape].wins, e, e.Winner), n.Say("exchange.better_shape",
		lang.Text("Shape", grammar.Capitalise(shapeName(n.Theme, winner.Shape))),
		lang.Text("FoeShape", shapeName(n.Theme, loser.Shape)),
		n.Name("Fighter", e.Winner), lang.Number("Tokens", e.Payout), lang.Text("Sum", sum))
}

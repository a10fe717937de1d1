package story

import (
	"fmt"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/swords"
)

var swordsRules = ruleSet{
	name:      rules.Swords,
	roundWord: theme.Exchange,
	line:      Narrator.swordsLine,
	gather:    noteWhoCannotPay,

	moveName: Narrator.swordsMoveName,
	matchup:  Narrator.swordsMatchup,
	whyBest:  Narrator.swordsWhyBest,
	inexact:  swordsInexact,
}

// shapeLooks has each shape's emoji, which no theme changes, and its moments.
var shapeLooks = [...]struct {
	icon      string
	bid, wins theme.Moment
}{
	swords.Rock:     {"🪨", theme.RockBid, theme.RockWins},
	swords.Paper:    {"📄", theme.PaperBid, theme.PaperWins},
	swords.Scissors: {"✂️", theme.ScissorsBid, theme.ScissorsWins},
}

// Icon returns a shape's emoji.
func Icon(shape swords.Shape) string { return shapeLooks[shape].icon }

// Spread says where a blind or a bid puts its tokens, the most first.
func Spread(spread swords.Spread) string { return Narrator{Theme: theme.Rulebook()}.Spread(spread) }

// Spread is the function Spread, in the theme's words.
func (n Narrator) Spread(spread swords.Spread) string {
	n.Theme = n.Theme.For(rules.Swords)
	var parts []string
	for tokens := spread.Total(); tokens > 0; tokens-- {
		for _, shape := range swords.Shapes() {
			if spread[shape] == tokens {
				parts = append(parts, fmt.Sprintf("%d on %s", tokens, n.shape(shape)))
			}
		}
	}
	return List(parts)
}

func (n Narrator) shape(shape swords.Shape) string { return n.Theme.Word(theme.Word(shape.String())) }

func (n Narrator) swordsLine(event rules.Event) string {
	switch e := event.(type) {
	case swords.BlindsLaid:
		return n.say("🙇", n.between(theme.Blinds, 0, 1), "Both blinds are laid, in secret.")
	case swords.BidMade:
		return n.bidMade(e)
	case swords.Folded:
		return n.say("🍂", n.between(theme.Fold, e.Seat, 1-e.Seat), fmt.Sprintf("%s folds, which costs %d. Their %s %s.",
			n.Names[e.Seat], swords.FoldCost, n.Theme.Word(theme.Tokens), change(e.Tokens)))
	case swords.Thrown:
		return n.thrown(e, theme.Throw)
	case lastThrow:
		return n.thrown(swords.Thrown(e), theme.LastThrow)
	case cannotPay:
		return n.cannotPay(e)
	}
	return ""
}

func (n Narrator) bidMade(e swords.BidMade) string {
	// Each of an exchange's six bids has a variant of its own.
	n.Variant += 2 * (e.Bids.Total() / swords.BidTokens)
	shape, cast := e.Bid.Favourite(), n.castOfTwo(e.Seat, 1-e.Seat)
	moment := shapeLooks[shape].bid
	if e.Bid[shape] < swords.BidTokens {
		rest := e.Bid
		rest[shape] = 0
		moment = theme.SplitBid
		cast[theme.Shape], cast[theme.OtherShape] = n.shape(shape), n.shape(rest.Favourite())
	}
	return n.say(Icon(shape), n.tell(moment, e.Seat, cast), fmt.Sprintf("%s bids %s.", n.Names[e.Seat], n.Spread(e.Bid)))
}

// ofThrow tells a moment of a throw, from one fighter's side.
func (n Narrator) ofThrow(moment theme.Moment, e swords.Thrown, fighter rules.Seat) string {
	foe := 1 - fighter
	cast := n.castOfTwo(fighter, foe)
	cast[theme.Shape], cast[theme.FoeShape] = n.shape(e.Hands[fighter].Shape), n.shape(e.Hands[foe].Shape)
	return n.tell(moment, fighter, cast)
}

func (n Narrator) thrown(e swords.Thrown, opening theme.Moment) string {
	throws := func(seat rules.Seat) string {
		shape := e.Hands[seat].Shape
		return fmt.Sprintf("%s throws %s %s", n.Names[seat], Icon(shape), n.shape(shape))
	}
	tokens := fmt.Sprintf("Both pay %d. %s: %s %s, %s %s.", swords.TableStake, Title(n.Theme.Word(theme.Tokens)),
		n.Names[0], change(e.Tokens[0]), n.Names[1], change(e.Tokens[1]))
	icon, telling, account := n.outcomeOf(e)
	if opening == theme.LastThrow && e.Winner != rules.NoSeat && e.Tokens[e.Winner].To > e.Tokens[1-e.Winner].To {
		telling = sentences(telling, n.ofThrow(theme.FinalBlow, e, e.Winner))
	}
	return n.rows(
		n.say(n.Theme.Icon(theme.ClashIcon), n.ofThrow(opening, e, 0), throws(0)+", "+throws(1)+"."),
		n.say(icon, telling, sentences(account, tokens)))
}

func (n Narrator) outcomeOf(e swords.Thrown) (icon, telling, account string) {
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
	return "💥", n.ofThrow(shapeLooks[winner.Shape].wins, e, e.Winner), fmt.Sprintf(
		"%s beats %s: %s takes back %d (%s, + %d).", Title(n.shape(winner.Shape)), n.shape(loser.Shape),
		n.Names[e.Winner], e.Payout, stake(e, e.Winner), swords.BlindTokens)
}

func stake(e swords.Thrown, seat rules.Seat) string {
	if e.BlindShown[seat] {
		return fmt.Sprintf("%d bid + %d blind", e.Hands[seat].Bids, e.Hands[seat].Blind)
	}
	return fmt.Sprintf("%d bid", e.Hands[seat].Bids)
}

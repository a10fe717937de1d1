package story

import (
	"fmt"
	"maps"
	"slices"

	"duelbot/rules"
	"duelbot/rules/swords"
)

var swordsRules = ruleSet{
	name:      rules.Swords,
	roundName: "Exchange",
	line:      Narrator.swordsLine,
	gather:    noteWhoCannotPay,
}

var icons = [...]string{swords.Rock: "🪨", swords.Paper: "📄", swords.Scissors: "✂️"}

// Icon returns a shape's emoji.
func Icon(shape swords.Shape) string { return icons[shape] }

// Spread says where a blind or a bid puts its tokens, the most first.
func Spread(spread swords.Spread) string {
	var parts []string
	for tokens := spread.Total(); tokens > 0; tokens-- {
		for _, shape := range swords.Shapes() {
			if spread[shape] == tokens {
				parts = append(parts, fmt.Sprintf("%d on %s", tokens, shape))
			}
		}
	}
	return List(parts)
}

func (n Narrator) swordsLine(event rules.Event) string {
	switch e := event.(type) {
	case swords.BlindsLaid:
		return "🙇 Both blinds are laid, in secret. " + n.pick("The fighters bow.", "Hands go to hilts.", "The wind drops.")
	case swords.BidMade:
		// The variant moves with the bid and the seat, so that the bids of one exchange read differently.
		n.Variant += e.Bids.Total()/swords.BidTokens + int(e.Seat)
		return fmt.Sprintf("%s %s %s: %s.", Icon(e.Bid.Favourite()), n.Names[e.Seat], n.stance(e.Bid), Spread(e.Bid))
	case swords.Folded:
		return fmt.Sprintf("🍂 %s %s and folds, which costs %d. Their tokens %s.",
			n.Names[e.Seat], n.pick("gives ground", "lowers the blade", "steps back"), swords.FoldCost, change(e.Tokens))
	case swords.Thrown:
		return n.thrown(e)
	case cannotPay:
		return n.cannotPay(e)
	}
	return ""
}

func (n Narrator) stance(bid swords.Spread) string {
	shape := bid.Favourite()
	switch {
	case bid[shape] < swords.BidTokens:
		return n.pick("shifts between two guards", "circles, blade wavering", "keeps two paths open")
	case shape == swords.Rock:
		return n.pick("sinks into the Mountain stance", "plants both feet", "raises an iron fist")
	case shape == swords.Paper:
		return n.pick("flows into the Crane stance", "opens a silken palm", "sways like a reed")
	}
	return n.pick("coils into the Mantis stance", "bares an inch of steel", "levels the point")
}

func (n Narrator) thrown(e swords.Thrown) string {
	first, second := e.Hands[0], e.Hands[1]
	line := fmt.Sprintf("⚔️ %s throws %s %s, %s throws %s %s.\n",
		n.Names[0], Icon(first.Shape), first.Shape, n.Names[1], Icon(second.Shape), second.Shape)
	switch {
	case first.Shape != second.Shape:
		winner := e.Hands[e.Winner]
		line += fmt.Sprintf("💥 %s beats %s: %s %s, and takes back %d (%s, + %d).",
			Title(winner.Shape.String()), e.Hands[1-e.Winner].Shape, n.Names[e.Winner],
			n.pick("strikes true", "draws blood", "finds the gap"), e.Payout, stake(e, e.Winner), swords.BlindTokens)
	case e.Winner == rules.NoSeat:
		line += fmt.Sprintf("🤝 The same shape and the same stake, %d (%s; %s): nobody takes anything back.",
			first.Stake(), stake(e, 0), stake(e, 1))
	default:
		line += fmt.Sprintf("💥 The same shape, so the greater stake wins: "+
			"%s has %d (%s) against %d (%s), and takes back %d (the difference + %d).",
			n.Names[e.Winner], e.Hands[e.Winner].Stake(), stake(e, e.Winner),
			e.Hands[1-e.Winner].Stake(), stake(e, 1-e.Winner), e.Payout, swords.BlindTokens)
	}
	return line + fmt.Sprintf("\n🪙 Both pay %d. Tokens: %s %s, %s %s.",
		swords.TableStake, n.Names[0], change(e.Tokens[0]), n.Names[1], change(e.Tokens[1]))
}

func stake(e swords.Thrown, seat rules.Seat) string {
	if e.BlindShown[seat] {
		return fmt.Sprintf("%d bid + %d blind", e.Hands[seat].Bids, e.Hands[seat].Blind)
	}
	return fmt.Sprintf("%d bid", e.Hands[seat].Bids)
}

// cannotPay holds the tokens of each fighter whom an exchange has left too few for another throw.
type cannotPay map[rules.Seat]int

func (cannotPay) Kind() rules.EventKind { return "cannot_pay" }

// noteWhoCannotPay adds a cannotPay, if there is one, after an exchange's throw or its last fold.
func noteWhoCannotPay(_ Narrator, exchange []rules.Event) []rules.Event {
	short, after := cannotPay{}, 0
	note := func(seat rules.Seat, tokens rules.Change, at int) {
		after = at + 1
		if tokens.To < swords.TableStake {
			short[seat] = tokens.To
		}
	}
	for at, event := range exchange {
		switch e := event.(type) {
		case swords.Folded:
			note(e.Seat, e.Tokens, at)
		case swords.Thrown:
			note(0, e.Tokens[0], at)
			note(1, e.Tokens[1], at)
		}
	}
	if len(short) == 0 {
		return exchange
	}
	return slices.Concat(exchange[:after], []rules.Event{short}, exchange[after:])
}

func (n Narrator) cannotPay(short cannotPay) string {
	if seats := slices.Collect(maps.Keys(short)); len(seats) == 1 {
		return fmt.Sprintf("🥀 %s cannot pay %d for another throw, and is down.", n.Names[seats[0]], swords.TableStake)
	}
	neither := fmt.Sprintf("🥀 Neither can pay %d for another throw", swords.TableStake)
	if short[0] == short[1] {
		return fmt.Sprintf("%s, and with %d each, both are down.", neither, short[0])
	}
	poorer, richer := rules.Seat(0), rules.Seat(1)
	if short[1] < short[0] {
		poorer, richer = 1, 0
	}
	return fmt.Sprintf("%s, so the richer stays standing: %s has %d, and %s is down with %d.",
		neither, n.Names[richer], short[richer], n.Names[poorer], short[poorer])
}

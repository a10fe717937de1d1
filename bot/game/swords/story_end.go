package swords

import (
	"maps"
	"slices"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/swords"
)

// The events below are the narrator's own.
type (
	// lastThrow is a throw after which somebody cannot pay.
	lastThrow swords.Thrown
	// cannotPay holds the tokens of each fighter whom an exchange has left too few for another throw.
	cannotPay map[rules.Seat]int
)

func (lastThrow) Kind() rules.EventKind { return "last_throw" }

func (cannotPay) Kind() rules.EventKind { return "cannot_pay" }

// Arrange adds a cannotPay, if there is one, after an exchange's throw or its last fold.
func (teller) Arrange(exchange []rules.Event) []rules.Event {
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
	noted := slices.Concat(exchange[:after], []rules.Event{short}, exchange[after:])
	if throw, is := noted[after-1].(swords.Thrown); is {
		noted[after-1] = lastThrow(throw)
	}
	return noted
}

func (n teller) cannotPay(short cannotPay) string {
	spent := func(seat rules.Seat) string { return n.Between(theme.Spent, seat, 1-seat) }
	if seats := slices.Collect(maps.Keys(short)); len(seats) == 1 {
		return n.EventLine("🥀", spent(seats[0]), n.Say("exchange.cannot_pay", n.Name("Fighter", seats[0])))
	}
	if short[0] == short[1] {
		return n.EventLine("🥀", n.Between(theme.BothSpent, 0, 1),
			n.Say("exchange.both_down", lang.Number("Tokens", short[0])))
	}
	poorer, richer := rules.Seat(0), rules.Seat(1)
	if short[1] < short[0] {
		poorer, richer = 1, 0
	}
	return n.EventLine("🥀", spent(poorer), n.Say("exchange.richer_stands",
		n.Name("Fighter", richer), lang.Number("Tokens", short[richer]),
		n.Name("Foe", poorer), lang.Number("FoeTokens", short[poorer])))
}

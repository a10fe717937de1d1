package swords

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/swords"
)

// RoundSummary has the shapes thrown, in the order of their seats, and who won what.
func (d display) RoundSummary(n story.Narrator, exchange []rules.Event) string {
	var said []string
	noteIfShort := func(seat rules.Seat, tokens rules.Change) {
		if tokens.To < swords.TableStake {
			said = append(said, fmt.Sprintf("%s has only %d left", n.Names[seat], tokens.To))
		}
	}
	for _, event := range exchange {
		switch e := event.(type) {
		case swords.Folded:
			said = append(said, n.Names[e.Seat]+" folds")
			noteIfShort(e.Seat, e.Tokens)
		case swords.Thrown:
			outcome := "a tie"
			if e.Winner != rules.NoSeat {
				outcome = fmt.Sprintf("%s takes back %d", n.Names[e.Winner], e.Payout)
			}
			said = append(said,
				fmt.Sprintf("%s vs %s: %s", shapeName(d.theme, e.Hands[0].Shape), shapeName(d.theme, e.Hands[1].Shape), outcome))
			noteIfShort(0, e.Tokens[0])
			noteIfShort(1, e.Tokens[1])
		}
	}
	return strings.Join(said, ", ")
}

func (d display) GainFrom(n story.Narrator, event rules.Event) game.Gain {
	switch e := event.(type) {
	case swords.Folded:
		return game.Gain{By: 1 - e.Seat, Size: swords.FoldCost, Text: n.Names[e.Seat] + " folded", GivenUp: true}
	case swords.Thrown:
		if e.Winner == rules.NoSeat {
			return game.Gain{}
		}
		hand := func(seat rules.Seat) string { return n.Names[seat] + "'s " + shapeName(d.theme, e.Hands[seat].Shape) }
		words := fmt.Sprintf("%s took back %d against %s", hand(e.Winner), e.Payout, hand(1-e.Winner))
		return game.Gain{By: e.Winner, Size: e.Payout, Text: words}
	}
	return game.Gain{}
}

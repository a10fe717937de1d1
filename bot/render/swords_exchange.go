package render

import (
	"fmt"
	"strings"

	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/swords"
)

// gist has the shapes thrown, in the order of their seats, and who won what.
func (set swordsSet) gist(n story.Narrator, exchange []rules.Event) string {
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
			said = append(said, fmt.Sprintf("%s vs %s: %s", set.shape(e.Hands[0].Shape), set.shape(e.Hands[1].Shape), outcome))
			noteIfShort(0, e.Tokens[0])
			noteIfShort(1, e.Tokens[1])
		}
	}
	return strings.Join(said, ", ")
}

func (set swordsSet) swing(n story.Narrator, event rules.Event) swing {
	switch e := event.(type) {
	case swords.Folded:
		return swing{by: 1 - e.Seat, size: swords.FoldCost, words: n.Names[e.Seat] + " folded", givenUp: true}
	case swords.Thrown:
		if e.Winner == rules.NoSeat {
			return swing{}
		}
		hand := func(seat rules.Seat) string { return n.Names[seat] + "'s " + set.shape(e.Hands[seat].Shape) }
		words := fmt.Sprintf("%s took back %d against %s", hand(e.Winner), e.Payout, hand(1-e.Winner))
		return swing{by: e.Winner, size: e.Payout, words: words}
	}
	return swing{}
}

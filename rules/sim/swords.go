package sim

import (
	"duelbot/rules"
	"duelbot/rules/swords"
)

var swordsRules = ruleSet{
	count:         countSwords,
	actions:       swordsActions,
	stages:        swordsStages,
	skipToOpening: layBlinds,
	openingNote:   "An opening is the first bid, after a blind of 2 on rock and 1 on paper.",
}

// foldIndex is where a tally keeps the folds: after the shapes.
const foldIndex = swords.Scissors + 1

// countSwords counts by swords.Shape.
func countSwords(t *tally, events []rules.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case swords.Folded:
			t.seats[e.Seat].used[foldIndex]++
		case swords.Thrown:
			for seat, hand := range e.Hands {
				t.seats[seat].used[hand.Shape]++
			}
			if e.Winner != rules.NoSeat {
				t.seats[e.Winner].won[e.Hands[e.Winner].Shape]++
			}
		}
	}
}

func swordsActions(counts *seatTally) []ActionReport {
	var actions []ActionReport
	for _, shape := range swords.Shapes() {
		actions = append(actions, ActionReport{Action: shape.String(), Used: counts.used[shape], Won: counts.won[shape]})
	}
	return append(actions, ActionReport{Action: string(swords.Fold), Used: counts.used[foldIndex]})
}

// swordsStages has only tokens to change. A foe keeps enough of them for one exchange.
func swordsStages(matchup) []stage {
	tokens := func(s foe, d direction) {
		s.Tokens = min(max(s.Tokens+int(d), swords.TableStake), swords.TokensRange().Max)
	}
	return []stage{{tokens}}
}

// layBlinds makes the first bid the opening. Both fighters lay 2 on rock and 1
// on paper, since every blind that master lays is a rotation of that one.
func layBlinds(start rules.State) rules.State {
	blind := swords.Blind(swords.Rock, swords.Paper)
	state, _ := start.Resolve(&rules.Choices{blind, blind}, nil)
	return state
}

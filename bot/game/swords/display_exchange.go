package swords

import (
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/swords"
)

// RoundSummary has the shapes thrown, in the order of their seats, and who won what.
func (d display) RoundSummary(n story.Narrator, exchange []rules.Event) string {
	var said []string
	noteIfShort := func(seat rules.Seat, tokens rules.Change) {
		if tokens.To < swords.TableStake {
			said = append(said, d.Say("brief.too_few_left", n.Name("Fighter", seat), lang.Number("Tokens", tokens.To)))
		}
	}
	for _, event := range exchange {
		switch e := event.(type) {
		case swords.Folded:
			said = append(said, d.Say("brief.folds", n.Name("Fighter", e.Seat)))
			noteIfShort(e.Seat, e.Tokens)
		case swords.Thrown:
			outcome := d.Say("brief.tie")
			if e.Winner != rules.NoSeat {
				outcome = d.Say("brief.takes_back", n.Name("Fighter", e.Winner), lang.Number("Tokens", e.Payout))
			}
			said = append(said, d.Say("brief.pair", lang.Text("First", shapeName(d.theme, e.Hands[0].Shape)),
				lang.Text("Second", shapeName(d.theme, e.Hands[1].Shape)), lang.Text("Outcome", outcome)))
			noteIfShort(0, e.Tokens[0])
			noteIfShort(1, e.Tokens[1])
		}
	}
	return strings.Join(said, ", ")
}

func (d display) GainFrom(n story.Narrator, event rules.Event) game.Gain {
	switch e := event.(type) {
	case swords.Folded:
		words := d.Say("swords.past_fold", n.Name("Fighter", e.Seat))
		return game.Gain{By: 1 - e.Seat, Size: swords.FoldCost, Text: words, GivenUp: true}
	case swords.Thrown:
		if e.Winner == rules.NoSeat {
			return game.Gain{}
		}
		loser := 1 - e.Winner
		words := d.Say("swords.past_throw", lang.Number("Tokens", e.Payout),
			n.Name("Fighter", e.Winner), lang.Text("Shape", shapeName(d.theme, e.Hands[e.Winner].Shape)),
			n.Name("Foe", loser), lang.Text("FoeShape", shapeName(d.theme, e.Hands[loser].Shape)))
		return game.Gain{By: e.Winner, Size: e.Payout, Text: words}
	}
	return game.Gain{}
}

// DealtWith needs no events, since there are only two fighters.
func (display) DealtWith(fighters rules.Seats, _ []rules.Event) rules.Seats {
	return rules.SeatsOf(0, 1) &^ fighters
}

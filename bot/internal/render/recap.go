package render

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/chart"
	"duelbot/bot/internal/duel"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/store"
)

// recapLines returns the text of a finished duel's card.
func recapLines(card duel.Card) []string {
	lines := []string{result(card.Heading)}
	if key := chartKey(chartOf(card)); key != "" {
		lines = append(lines, key)
	}
	return slices.Concat(lines, []string{subtext("The whole story: " + historyCommand(card.Scene))}, essentials(card))
}

// result says who won, how, and after how long.
func result(heading duel.Heading) string {
	if heading.Rounds == 0 {
		return verdict(heading)
	}
	return fmt.Sprintf("%s It took %s.", verdict(heading), countRounds(heading.Rules, heading.Rounds))
}

func chartOf(card duel.Card) chart.Match {
	return chart.Match{Rules: card.Rules, Cast: card.Recap.Cast, States: card.Recap.States, OnCard: true}
}

func recapChart(card duel.Card) (File, error) { return chartFile(card.ID, chartOf(card)) }

// swing is something in a round by which one fighter has gained on their foes.
type swing struct {
	by    rules.Seat
	size  int
	words string
	round int
}

// turningPoint tells the blow that decided a duel, or returns "" if none was struck.
func turningPoint(card duel.Card) string {
	n, set := narrator(card.Scene, groupName), ruleSets[card.Rules]
	var swings []swing
	round := 1
	for _, event := range card.Recap.Events {
		if ended, is := event.(rules.RoundEnded); is {
			round = ended.Round + 1
		} else if s := set.swing(n, event); s.size > 0 {
			s.round = round
			swings = append(swings, s)
		}
	}
	if swings == nil {
		return ""
	}
	turn := decisive(swings, func(s swing) bool { return card.Fighters[s.by].Result == store.Won })
	roundName := strings.ToLower(story.RoundName(card.Rules))
	return fmt.Sprintf("**Turning point:** %s %d, when %s.", roundName, turn.round, turn.words)
}

// decisive returns the swing with which the winners took the lead for good. If they never did, it is the greatest.
func decisive(swings []swing, byWinner func(swing) bool) swing {
	var tookLead swing
	lead := 0
	for _, s := range swings {
		if !byWinner(s) {
			lead -= s.size
			continue
		}
		if lead <= 0 {
			tookLead = s
		}
		lead += s.size
	}
	if lead > 0 {
		return tookLead
	}
	return slices.MaxFunc(swings, func(a, b swing) int { return a.size - b.size })
}

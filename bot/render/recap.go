package render

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/render/picture/chart"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
)

// recapCard renders the card of a finished duel.
func recapCard(card view.Card, paint Painter) (Message, error) {
	picture, err := chartFile(card.ID, chartOf(card), paint)
	if err != nil {
		return Message{}, err
	}
	message := cardWith(card, cardTitle(card.Scene), recapLines(card), turningPoint(card))
	message.showPicture(picture)
	message.Embed.Thumbnail = thumbnail(winnersPortrait(card.Scene))
	return message, nil
}

// winnersPortrait returns that of the first winner who has one and is still standing, or "".
func winnersPortrait(scene view.Scene) string {
	for seat := range scene.Match.Lineup.InFight().All() {
		if f := scene.Fighters[seat]; f.Result == duel.Won && f.Portrait != "" {
			return f.Portrait
		}
	}
	return ""
}

// recapLines returns the text of a finished duel's card.
func recapLines(card view.Card) []string {
	lines := []string{strings.TrimSpace(result(card.Heading) + " " + mentionAll(card.Ping))}
	if card.Stakes != "" {
		lines = append(lines, subtext(stakesLine(card.Stakes)))
	}
	if card.TournamentName != "" {
		lines = append(lines, subtext(billing(card.Heading)+" · `/tournament status` shows what follows."))
	}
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

func chartOf(card view.Card) chart.Match {
	return chart.Match{
		Rules: card.Rules, Cast: card.Recap.Cast, States: card.Recap.States, Theme: card.Theme, OnCard: true,
	}
}

// swing is something in a round by which one fighter has gained on their foes.
type swing struct {
	by    rules.Seat
	size  int
	words string
	round int
	// givenUp is set if the foe handed it over, as by a fold. That can turn a duel, but is no blow.
	givenUp bool
}

// turningPoint tells what decided a duel, or else its greatest blow. It returns "" if there was neither.
func turningPoint(card view.Card) string {
	n, set := narrator(card.Scene, groupName), setOf(card.Scene)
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
	label := "Turning point"
	turn, found := leadTaken(swings, func(s swing) bool { return card.Fighters[s.by].Result == duel.Won })
	if !found {
		blows := slices.DeleteFunc(swings, func(s swing) bool { return s.givenUp })
		if len(blows) == 0 {
			return ""
		}
		label, turn = "Greatest blow", slices.MaxFunc(blows, func(a, b swing) int { return a.size - b.size })
	}
	return fmt.Sprintf("**%s:** %s %d, when %s.", label, strings.ToLower(roundName(card.Scene)), turn.round, turn.words)
}

// leadTaken returns the swing with which the winners took the lead for good, if they did.
func leadTaken(swings []swing, byWinner func(swing) bool) (tookLead swing, found bool) {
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
	return tookLead, lead > 0
}

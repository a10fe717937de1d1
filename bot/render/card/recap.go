package card

import (
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// WithChart renders the card of a finished duel, and draws its chart.
func WithChart(l lang.Language, card view.Card, of view.Chart, paint render.Painter) (render.Message, error) {
	c := newPublicCard(l, card)
	picture := c.chartOf(of.MatchStates)
	picture.OnCard = true
	file, err := chartFile(card.ID, picture, paint)
	message := c.finished(c.chartKey(picture))
	message.ShowPicture(file)
	return message, err
}

// finished renders the card of a finished duel. Its embed looks back, above the chart.
// The key says who is who in that, and may be "".
func (c publicCard) finished(key string) render.Message {
	last := []string{grammar.Sentences(c.result(), render.MentionAll(c.Language, c.card.Ping))}
	last = append(last, c.consequences()...)
	if c.TournamentName != "" {
		last = append(last, markdown.Subtext(TournamentLine(c.Language, c.Heading)+" · "+c.Say("card.what_follows")))
	}
	wholeStory := markdown.Subtext(c.Say("card.whole_story", c.historyCommand()))
	message := c.render(last, markdown.JoinLines(c.turningPoint(), wholeStory, key))
	message.Embed.Thumbnail = render.Thumbnail(c.winnersPortrait())
	return message
}

// winnersPortrait returns that of the first winner who has one and is still standing, or "".
func (s *scene) winnersPortrait() string {
	for seat := range s.Match.Lineup.InFight().All() {
		if f := s.Fighters[seat]; f.Result == duel.Won && f.Portrait != "" {
			return f.Portrait
		}
	}
	return ""
}

// turningPoint tells what decided a duel, or else its greatest blow. It returns "" if there was neither.
func (c publicCard) turningPoint() string {
	n := c.narrator(markdown.GroupNameLength)
	var gains []game.Gain
	round := 1
	for _, event := range c.card.Recap.Events {
		if ended, is := event.(rules.RoundEnded); is {
			round = ended.Round + 1
		} else if gain := c.display.GainFrom(n, event); gain.Size > 0 {
			gain.Round = round
			gains = append(gains, gain)
		}
	}
	key := lang.Key("card.turning_point")
	turn, found := leadTaken(gains, func(gain game.Gain) bool { return c.Fighters[gain.By].Result == duel.Won })
	if wasWonByBoxes := c.Match.Goal.Reached; !found || wasWonByBoxes {
		blows := slices.DeleteFunc(gains, func(gain game.Gain) bool { return gain.GivenUp })
		if len(blows) == 0 {
			return ""
		}
		key, turn = "card.greatest_blow", slices.MaxFunc(blows, func(a, b game.Gain) int { return a.Size - b.Size })
	}
	return c.Say(key, lang.Text("Round", c.roundName()), lang.Number("Number", turn.Round)) + " " + turn.Text
}

// leadTaken returns the gain with which the winners took the lead for good, if they did.
func leadTaken(gains []game.Gain, byWinner func(game.Gain) bool) (tookLead game.Gain, found bool) {
	lead := 0
	for _, s := range gains {
		if !byWinner(s) {
			lead -= s.Size
			continue
		}
		if lead <= 0 {
			tookLead = s
		}
		lead += s.Size
	}
	return tookLead, lead > 0
}

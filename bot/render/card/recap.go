package card

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// WithChart renders the card of a finished duel, and draws its chart.
func WithChart(l lang.Language, card view.Card, of view.Chart, paint render.Painter) (render.Message, error) {
	picture := chart.Match{
		Chart: rulesets.Must(card.Rules), Cast: of.Cast, States: of.States, Theme: themeOf(card.Scene), OnCard: true,
	}
	file, err := chartFile(card.ID, picture, paint)
	message := recapCard(card, chartKey(picture))
	message.ShowPicture(file)
	return message, err
}

// recapCard renders the card of a finished duel. The key says who is who in its chart, and may be "".
func recapCard(card view.Card, key string) render.Message {
	told := tell(card)
	message := cardWith(told, cardTitle(card.Scene), recapLines(told, key), turningPoint(card))
	message.Embed.Thumbnail = render.Thumbnail(winnersPortrait(card.Scene))
	return message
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
func recapLines(card toldCard, key string) []string {
	lines := []string{strings.TrimSpace(result(card.Heading) + " " + render.MentionAll(lang.English(), card.Ping))}
	if card.Stakes != "" {
		lines = append(lines, markdown.Subtext(stakesLine(card.Stakes)))
	}
	if card.TournamentName != "" {
		lines = append(lines, markdown.Subtext(TournamentLine(lang.English(), card.Heading)+" · `/tournament status` shows what follows."))
	}
	if key != "" {
		lines = append(lines, key)
	}
	return slices.Concat(lines, []string{markdown.Subtext("The whole story: " + historyCommand(card.Scene))},
		briefLines(card))
}

// turningPoint tells what decided a duel, or else its greatest blow. It returns "" if there was neither.
func turningPoint(card view.Card) string {
	n, display := narrator(card.Scene, markdown.GroupNameLength), displayOf(card.Scene)
	var gains []game.Gain
	round := 1
	for _, event := range card.Recap.Events {
		if ended, is := event.(rules.RoundEnded); is {
			round = ended.Round + 1
		} else if s := display.GainFrom(n, event); s.Size > 0 {
			s.Round = round
			gains = append(gains, s)
		}
	}
	label := "Turning point"
	turn, found := leadTaken(gains, func(s game.Gain) bool { return card.Fighters[s.By].Result == duel.Won })
	if !found {
		blows := slices.DeleteFunc(gains, func(s game.Gain) bool { return s.GivenUp })
		if len(blows) == 0 {
			return ""
		}
		label, turn = "Greatest blow", slices.MaxFunc(blows, func(a, b game.Gain) int { return a.Size - b.Size })
	}
	return fmt.Sprintf("**%s:** %s %d, when %s.", label, strings.ToLower(roundName(card.Scene)), turn.Round, turn.Text)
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

package card

import (
	"fmt"

	"duelbot/bot/render"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

func chartFile(id duel.ID, picture chart.Match, paint render.Painter) (render.File, error) {
	data, err := paint(picture)
	return render.PNGFile(fmt.Sprint("duel-", id), data), err
}

// chartKey says who the fighters are whose names a chart cannot draw, or returns "".
func (s *scene) chartKey(picture chart.Match) string {
	var entries []string
	for seat := range picture.Numbered().All() {
		entries = append(entries, s.Say("card.chart_name", lang.Text("Label", chart.NumberedName(s.Language, seat)),
			lang.Text("Fighter", markdown.ShortName(picture.Cast[seat].Name, markdown.GroupNameLength))))
	}
	if entries == nil {
		return ""
	}
	return markdown.Subtext(s.Say("card.chart_key", lang.Text("Names", s.List(entries))))
}

// chartOf returns the chart of some states, as the public knows them.
func (s *scene) chartOf(states duel.MatchStates) chart.Match {
	return chart.Match{Language: s.Language, Chart: s.ruleSet, Cast: states.Cast, States: states.States, Theme: s.theme}
}

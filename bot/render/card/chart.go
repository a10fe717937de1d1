package card

import (
	"fmt"

	"duelbot/bot/render"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
)

func chartFile(id duel.ID, picture chart.Match, paint render.Painter) (render.File, error) {
	data, err := paint(picture)
	return render.PNGFile(fmt.Sprint("duel-", id), data), err
}

// chartKey says who the fighters are whose names a chart cannot draw, or returns "".
func chartKey(picture chart.Match) string {
	var entries []string
	for seat := range picture.Numbered().All() {
		entries = append(entries,
			chart.NumberedName(picture.Language, seat)+" is "+
				markdown.ShortName(picture.Cast[seat].Name, markdown.GroupNameLength))
	}
	if entries == nil {
		return ""
	}
	return markdown.Subtext("In the chart, " + grammar.List(entries) + ".")
}

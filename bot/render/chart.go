package render

import (
	"fmt"

	"duelbot/bot/render/picture/chart"
	"duelbot/bot/text/story"
	"duelbot/rules/duel"
)

func chartFile(id duel.ID, picture chart.Match, paint Painter) (File, error) {
	data, err := paint(picture)
	return pngFile(fmt.Sprint("duel-", id), data), err
}

// chartKey says who the fighters are whose names a chart cannot draw, or returns "".
func chartKey(picture chart.Match) string {
	var entries []string
	for seat := range picture.Numbered().All() {
		entries = append(entries, chart.NumberedName(seat)+" is "+shortName(picture.Cast[seat].Name, groupName))
	}
	if entries == nil {
		return ""
	}
	return subtext("In the chart, " + story.List(entries) + ".")
}

package chart

import (
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

const tokens measure = "Tokens"

var swordsRules = ruleSet{
	measures:  []measure{tokens},
	onCard:    []measure{tokens},
	addPoints: addSwordsPoints,
}

func addSwordsPoints(all series, _ []match.Fighter, view match.View) {
	for seat, f := range view.Table.(swords.View).Fighters {
		all.put(tokens, seat, view.Rounds, float64(f.Tokens))
	}
}

package swords

import (
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/swords"
)

// shapeWords has each shape's emoji, which no theme changes, and its moments.
var shapeWords = [...]struct {
	icon      string
	bid, wins theme.Moment
}{
	swords.Rock:     {"🪨", theme.RockBid, theme.RockWins},
	swords.Paper:    {"📄", theme.PaperBid, theme.PaperWins},
	swords.Scissors: {"✂️", theme.ScissorsBid, theme.ScissorsWins},
}

// shapeIcon returns a shape's emoji.
func shapeIcon(shape swords.Shape) string { return shapeWords[shape].icon }

// shapeName returns what a theme calls a shape.
func shapeName(words *theme.Theme, shape swords.Shape) string {
	return words.Word(theme.Word(shape.String()))
}

// spreadText says where a blind or a bid puts its tokens, the most first.
func spreadText(l lang.Language, words *theme.Theme, spread swords.Spread) string {
	var parts []string
	for tokens := spread.Total(); tokens > 0; tokens-- {
		for _, shape := range swords.Shapes() {
			if spread[shape] == tokens {
				parts = append(parts,
					l.Say("swords.on_shape", lang.Number("Tokens", tokens), lang.Text("Shape", shapeName(words, shape))))
			}
		}
	}
	return l.List(parts)
}

package chart

import (
	"cmp"
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"duelbot/bot/render/picture/lettering"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
)

// The colours are Okabe and Ito's, which the colour-blind can tell apart. Each
// seat also has its own pair of marker and dashes, so colour is never needed.
var (
	colours = []color.RGBA{
		{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}, {0, 0, 0, 255}, {230, 159, 0, 255},
	}
	markers    = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, diamond{}}
	dashes     = [][]vg.Length{nil, {14, 8}, {4, 6}}
	gridColour = color.Gray{Y: 215}
)

func styleOf(seat int) (draw.LineStyle, draw.GlyphStyle) {
	colour := colours[seat%len(colours)]
	return draw.LineStyle{Color: colour, Width: lineWidth, Dashes: dashes[seat%len(dashes)]},
		draw.GlyphStyle{Color: colour, Radius: 9, Shape: markers[seat%len(markers)]}
}

const (
	legendRow   = 40
	sampleWidth = 80
	columnWidth = (width - 2*margin) / 2
)

func legendHeight(fighters int) vg.Length { return vg.Length(margin + (fighters+1)/2*legendRow) }

func drawLegend(canvas draw.Canvas, labels []string) {
	text := draw.TextStyle{Color: color.Black, Font: typeface, Handler: plot.DefaultTextHandler, YAlign: draw.YCenter}
	for seat, label := range labels {
		row, column := seat/2, seat%2
		at := vg.Point{
			X: vg.Length(margin + column*columnWidth),
			Y: canvas.Max.Y - vg.Length(margin+row*legendRow+legendRow/4),
		}
		line, marker := styleOf(seat)
		canvas.StrokeLine2(line, at.X, at.Y, at.X+sampleWidth, at.Y)
		canvas.DrawGlyph(marker, at.Add(vg.Point{X: sampleWidth / 2}))
		canvas.FillText(text, at.Add(vg.Point{X: sampleWidth + margin/2}), label)
	}
}

// Numbered returns the fighters whose names the chart cannot draw. Its legend calls each by NumberedName.
func (m Match) Numbered() rules.Seats {
	var numbered rules.Seats
	for seat, fighter := range m.Cast {
		if lettering.Drawable(fighter.Name) == "" {
			numbered = numbered.With(rules.Seat(seat))
		}
	}
	return numbered
}

// NumberedName is what the legend calls a fighter whose name it cannot draw.
func NumberedName(l lang.Language, seat rules.Seat) string {
	return l.Say("chart.numbered_fighter", lang.Number("Number", seat+1))
}

// labels returns as much of each fighter's name as the column has room for.
func labels(l lang.Language, cast []match.Fighter) []string {
	var whole []string
	for _, fighter := range cast {
		whole = append(whole, fighter.Name)
	}
	short := names.ShortenApart(whole, fitToColumn)
	for seat, label := range short {
		short[seat] = cmp.Or(label, NumberedName(l, rules.Seat(seat)))
	}
	return short
}

func fitToColumn(name string) string { return lettering.Fit(name, columnWidth-sampleWidth-margin) }

// diamond is a fourth filled marker. gonum's others are hairlines, which vanish on a phone.
type diamond struct{}

func (diamond) DrawGlyph(canvas *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	r := style.Radius * 1.2
	canvas.FillPolygon(style.Color, []vg.Point{
		{X: at.X - r, Y: at.Y},
		{X: at.X, Y: at.Y + r},
		{X: at.X + r, Y: at.Y},
		{X: at.X, Y: at.Y - r},
	})
}

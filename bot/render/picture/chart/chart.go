// Package chart draws a match, round by round, as a PNG. It knows nothing of Discord.
package chart

import (
	"bytes"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"duelbot/bot/game"
	"duelbot/bot/render/picture/lettering"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// Sizes are in pixels.
const (
	width      = 840
	plotHeight = 300
	margin     = 24
	lineWidth  = 4
)

var typeface = lettering.Typeface

// Match is what a chart is drawn from.
type Match struct {
	Language lang.Language
	// Chart is the rule set's say in what is plotted.
	Chart game.Chart
	// Cast is by seat.
	Cast []match.Fighter
	// Audience is who will see the chart. Of whoever is veiled from them, it has only the condition.
	Audience rules.Audience
	// States is the match from its beginning on.
	States []match.Match
	// Theme, if set, names what is measured.
	Theme *theme.Theme
	// OnCard asks for a shorter chart.
	OnCard bool
}

// PNG draws the chart. Its background is opaque, so that it reads the same in a dark theme as in a light one.
func (m Match) PNG() ([]byte, error) {
	all := m.series()
	end := m.States[len(m.States)-1].View(rules.Audience{})
	rounds := max(end.Rounds, 1)
	var plots [][]*plot.Plot
	for _, spec := range m.Chart.Plots() {
		if all[spec.Title] != nil && (spec.OnCard || !m.OnCard) {
			p, err := m.newPlot(spec, all[spec.Title], rounds)
			if err != nil {
				return nil, err
			}
			p.Title.Text = m.titleOf(spec)
			plots = append(plots, []*plot.Plot{p})
		}
	}
	plots[len(plots)-1][0].X.Label.Text = theme.Rulebook(m.Language.Code()).Word(m.Chart.RoundWord())

	legend := legendHeight(len(m.Cast))
	height := legend + vg.Length(plotHeight*len(plots)+plotHeight/2)
	image := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(72))
	canvas := draw.New(image)
	drawLegend(canvas, labels(m.Language, m.Cast))
	tiles := draw.Tiles{
		Rows:      len(plots),
		Cols:      1,
		PadTop:    legend,
		PadBottom: margin,
		PadLeft:   margin,
		PadRight:  margin,
		PadY:      margin,
	}
	for i, row := range plot.Align(plots, tiles, canvas) {
		plots[i][0].Draw(row[0])
	}
	return encode(image)
}

func encode(image *vgimg.Canvas) ([]byte, error) {
	var file bytes.Buffer
	_, err := vgimg.PngCanvas{Canvas: image}.WriteTo(&file)
	return file.Bytes(), err
}

// titleOf keeps the rules' word where the font cannot draw the theme's.
func (m Match) titleOf(spec game.Plot) string {
	words := m.Theme
	if words == nil || lettering.Drawable(words.Word(spec.Word)) != words.Word(spec.Word) {
		words = theme.Rulebook(m.Language.Code())
	}
	return words.In(m.Language).Say(spec.Title, lang.Text("Word", grammar.Capitalise(words.Word(spec.Word))))
}

// markersPerLine is how many of a line's points get its marker, so that a long match does not turn into a smear.
const markersPerLine = 16

// emptyPlot returns a plot with the type, the ticks and the grid that all charts share.
func emptyPlot() *plot.Plot {
	p := plot.New()
	p.Title.TextStyle.Font = typeface
	p.Title.Padding = margin / 2
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font = typeface
		axis.Tick.Label.Font = typeface
		axis.Tick.Marker = plot.TickerFunc(wholeTicks)
	}
	grid := plotter.NewGrid()
	grid.Vertical.Color = nil
	grid.Horizontal.Color = gridColour
	grid.Horizontal.Width = 1
	p.Add(grid)
	return p
}

func (m Match) newPlot(spec game.Plot, lines *[rules.MaxSeats]plotter.XYs, rounds int) (*plot.Plot, error) {
	p := emptyPlot()
	for seat, points := range lines {
		if points == nil {
			continue
		}
		line, markers, err := plotter.NewLinePoints(points)
		if err != nil {
			return nil, err
		}
		line.LineStyle, markers.GlyphStyle = styleOf(seat)
		markers.XYs = nil
		every := len(points)/markersPerLine + 1
		for i := seat % every; i < len(points); i += every {
			markers.XYs = append(markers.XYs, points[i])
		}
		p.Add(line, markers)
	}
	p.X.Min, p.X.Max = 0, float64(rounds)
	p.Y.Min, p.Y.Max = 0, max(p.Y.Max, 1)
	if spec.Levels != nil {
		p.Y.Tick.Marker, p.Y.Max = levelTicks(m.Language, spec.Levels), float64(len(spec.Levels)-1)
	}
	return p, nil
}

// wholeTicks marks up to seven round numbers.
func wholeTicks(_, most float64) (ticks []plot.Tick) {
	// The step grows through 1, 2, 5, 10, 20, 50 and so on.
	factors := [...]float64{2, 2.5, 2}
	step := 1.0
	for i := 0; most/step > 6; i++ {
		step = math.Round(step * factors[i%len(factors)])
	}
	for value := 0.0; value <= most; value += step {
		ticks = append(ticks, plot.Tick{Value: value, Label: strconv.Itoa(int(value))})
	}
	return ticks
}

func levelTicks(l lang.Language, levels []lang.Key) plot.ConstantTicks {
	var ticks plot.ConstantTicks
	for value, level := range levels {
		ticks = append(ticks, plot.Tick{Value: float64(value), Label: l.Say(level)})
	}
	return ticks
}

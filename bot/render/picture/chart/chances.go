package chart

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"duelbot/rules/lang"
	"duelbot/rules/review"
)

// Chances is what the chart of a review is drawn from.
type Chances struct {
	Language lang.Language
	// RoundName labels the horizontal axis.
	RoundName string
	// Name is that of the fighter whose chances they are.
	Name   string
	Review review.Review
}

const chancesHeight = 520

// PNG draws the chances as one line. The rounds of the review's moments are shaded.
func (c Chances) PNG() ([]byte, error) {
	p := emptyPlot()
	p.Title.Text = c.title()
	p.X.Label.Text = c.RoundName
	p.Y.Tick.Marker = percentTicks(c.Language)

	points := make(plotter.XYs, len(c.Review.Chances))
	for round, score := range c.Review.Chances {
		points[round] = plotter.XY{X: float64(round), Y: 100 * score}
	}
	line, markers, err := plotter.NewLinePoints(points)
	if err != nil {
		return nil, err
	}
	line.LineStyle, markers.GlyphStyle = styleOf(0)
	p.Add(turningPointBands(c.Review.TurningPoints), line)
	if len(points) <= 2*markersPerLine {
		p.Add(markers)
	}
	p.X.Min, p.X.Max = 0, float64(max(len(points)-1, 1))
	p.Y.Min, p.Y.Max = 0, 100

	image := vgimg.NewWith(vgimg.UseWH(width, chancesHeight), vgimg.UseDPI(72))
	p.Draw(draw.Crop(draw.New(image), margin, -margin, margin, -margin))
	return encode(image)
}

func (c Chances) title() string {
	switch name := fitToColumn(c.Name); {
	case name != "" && c.Review.Exact:
		return c.Language.Say("chart.chances_of", lang.Text("Fighter", name))
	case name != "":
		return c.Language.Say("chart.chances_of_not_exact", lang.Text("Fighter", name))
	case c.Review.Exact:
		return c.Language.Say("chart.chances")
	}
	return c.Language.Say("chart.chances_not_exact")
}

func percentTicks(l lang.Language) plot.ConstantTicks {
	var ticks plot.ConstantTicks
	for percent := 0; percent <= 100; percent += 25 {
		ticks = append(ticks, plot.Tick{Value: float64(percent), Label: l.Percent(float64(percent) / 100)})
	}
	return ticks
}

// turningPointBands shades the rounds in which moments fall.
type turningPointBands []review.TurningPoint

// bandColour lets the grid show through.
var bandColour = color.NRGBA{R: 230, G: 159, A: 70}

func (bands turningPointBands) Plot(canvas draw.Canvas, p *plot.Plot) {
	const gap = 2 // It keeps neighbouring bands apart.
	x, _ := p.Transforms(&canvas)
	for _, point := range bands {
		// An unfinished record can have a moment in the round that the line does not reach.
		if float64(point.Round) > p.X.Max {
			continue
		}
		band := vg.Rectangle{
			Min: vg.Point{X: x(float64(point.Round - 1)), Y: canvas.Min.Y},
			Max: vg.Point{X: x(float64(point.Round)), Y: canvas.Max.Y},
		}
		if band.Size().X > 4*gap {
			band.Min.X += gap
		}
		canvas.SetColor(bandColour)
		canvas.Fill(band.Path())
	}
}

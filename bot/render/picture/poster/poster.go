// Package poster draws a tournament's bracket, or its table, as a PNG that can be read on a phone.
package poster

import (
	"bytes"
	"cmp"
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"duelbot/bot/render/picture/lettering"
	"duelbot/rules/bracket"
	"duelbot/rules/lang"
)

// Sizes are in pixels, and y runs down from the top.
const (
	width      = 840
	margin     = 16
	discRadius = 18
)

// No meaning rests on a colour alone.
var (
	black  = color.Black
	white  = color.White
	grey   = color.Gray{Y: 120}
	pale   = color.Gray{Y: 205}
	blue   = color.RGBA{0, 114, 178, 255}
	orange = color.RGBA{230, 159, 0, 255}
	gold   = color.RGBA{255, 224, 130, 255}
)

// Poster is a bracket, and its entrants' names by seed.
type Poster struct {
	Language lang.Language
	Bracket  *bracket.Bracket
	Names    []string
}

// PNG draws the poster.
func (p Poster) PNG() ([]byte, error) {
	var image *vgimg.Canvas
	if p.Bracket.Format == bracket.League {
		image = drawLeague(p)
	} else {
		image = drawKnockout(p)
	}
	var file bytes.Buffer
	_, err := vgimg.PngCanvas{Canvas: image}.WriteTo(&file)
	return file.Bytes(), err
}

// sheet is a white canvas, with a bracket to draw on it.
type sheet struct {
	lang.Language
	*bracket.Bracket
	names  []string
	image  *vgimg.Canvas
	canvas draw.Canvas
}

func newSheet(p Poster, height vg.Length) sheet {
	image := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(72))
	return sheet{Language: p.Language, Bracket: p.Bracket, names: p.Names, image: image, canvas: draw.New(image)}
}

func (s sheet) at(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: s.canvas.Max.Y - y} }

// name returns as much of an entrant's name as fits. One that the font lacks goes by the number that the text has too.
func (s sheet) name(seed bracket.Seed, room vg.Length) string {
	return cmp.Or(lettering.Fit(s.names[seed], room), s.Say("poster.numbered_entrant", lang.Number("Number", seed+1)))
}

// pen is how a text is written.
type pen struct {
	colour color.Color
	align  draw.XAlignment
	small  bool
}

func (s sheet) write(text string, x, y vg.Length, with pen) {
	style := draw.TextStyle{
		Color: with.colour, Font: lettering.Typeface, Handler: plot.DefaultTextHandler,
		XAlign: with.align, YAlign: draw.YCenter,
	}
	if with.small {
		style.Font.Size = 23
	}
	// The font's middle is below that of its capitals.
	s.canvas.FillText(style, s.at(x, y-style.Font.Size/10), text)
}

func (s sheet) line(colour color.Color, thickness vg.Length, points ...vg.Point) {
	s.canvas.StrokeLines(draw.LineStyle{Color: colour, Width: thickness}, points)
}

func (s sheet) box(colour color.Color, left, top, right, bottom vg.Length) {
	s.canvas.FillPolygon(colour, []vg.Point{s.at(left, top), s.at(right, top), s.at(right, bottom), s.at(left, bottom)})
}

func (s sheet) disc(colour color.Color, x, y, radius vg.Length) {
	s.canvas.DrawGlyph(draw.GlyphStyle{Color: colour, Radius: radius, Shape: draw.CircleGlyph{}}, s.at(x, y))
}

// ring marks a pairing that is under way.
func (s sheet) ring(x, y vg.Length) {
	s.disc(orange, x, y, discRadius)
	s.disc(white, x, y, discRadius-7)
}

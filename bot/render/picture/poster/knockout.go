package poster

import (
	"fmt"
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"duelbot/rules/bracket"
	"duelbot/rules/lang"
)

// A knockout runs from both edges to its final in the middle. There is room for each name only once,
// so each entrant has a numbered disc, and a pairing shows the disc of its winner.
const (
	rowHeight   = 48
	roundWidth  = 40
	titleHeight = 64
)

type knockout struct {
	sheet
	// nameWidth is the room between an edge and the entrants' discs.
	nameWidth vg.Length
}

func drawKnockout(p Poster) *vgimg.Canvas {
	b := p.Bracket
	rowsPerSide := b.FirstRoundLength()
	k := knockout{
		sheet:     newSheet(p, vg.Length(titleHeight+rowsPerSide*rowHeight+margin)),
		nameWidth: vg.Length(width/2 - margin - discRadius - b.Rounds()*roundWidth),
	}
	k.drawTitle()
	k.drawPairing(len(b.Pairings) - 1)
	return k.image
}

func (k knockout) drawTitle() {
	champion := k.Champion()
	if champion == bracket.Unknown {
		k.write(k.Say("poster.ring"), width/2, titleHeight/2, pen{grey, draw.XCenter, true})
		return
	}
	if champion == bracket.Nobody {
		k.write(k.Say("poster.no_champion"), width/2, titleHeight/2, pen{black, draw.XCenter, false})
		return
	}
	k.box(gold, 0, 0, width, titleHeight-margin/2)
	title := k.Say("poster.champion", lang.Text("Champion", k.name(champion, width*2/3)))
	k.write(title, width/2, titleHeight/2-margin/4, pen{black, draw.XCenter, false})
}

// spot is where an entrant's disc, or a pairing's, is drawn.
type spot struct{ x, y vg.Length }

// spotOf returns the middle of a run of the first round's places, in a column that counts inwards from the names.
func (k knockout) spotOf(firstPlace, places, column int) spot {
	rowsPerSide := k.FirstRoundLength()
	row := float64(firstPlace%rowsPerSide) + float64(min(places, rowsPerSide))/2
	x := margin + k.nameWidth + discRadius + vg.Length(column*roundWidth)
	if firstPlace >= rowsPerSide {
		x = width - x
	}
	return spot{x, titleHeight + vg.Length(row*rowHeight)}
}

// firstPlace returns the first of the first round's places that lead to a pairing.
func (k knockout) firstPlace(at int) int {
	if k.Pairings[at].Round == 0 {
		return 2 * at
	}
	return k.firstPlace(k.Feeders(at)[0])
}

// drawPairing draws a pairing and all that leads to it. The discs come last, so that they cover the ends of the lines.
func (k knockout) drawPairing(at int) {
	p := k.Pairings[at]
	first, half := k.firstPlace(at), 1<<p.Round
	here := k.spotOf(first, 2*half, p.Round+1)
	for place, seed := range p.Entrants {
		from := k.spotOf(first+place*half, half, p.Round)
		if seed == bracket.Nobody && p.Round == 0 {
			k.writeBeside(from, k.Say("poster.bye"), grey)
			continue
		}
		colour, thickness := color.Color(pale), vg.Length(3)
		if seed >= 0 && seed == p.Winner {
			colour, thickness = black, 5
		}
		k.line(colour, thickness, k.at(from.x, from.y), k.at(here.x, from.y), k.at(here.x, here.y))
		if p.Round > 0 {
			k.drawPairing(k.Feeders(at)[place])
		} else {
			k.writeBeside(from, k.name(seed, k.nameWidth-margin/2), k.inkOf(seed, black))
			k.drawSeed(from, seed)
		}
	}
	switch {
	case p.Winner >= 0:
		k.drawSeed(here, p.Winner)
	case p.Running() != 0:
		k.ring(here.x, here.y)
	}
}

func (k knockout) writeBeside(disc spot, text string, colour color.Color) {
	const gap = discRadius + margin/2
	if disc.x < width/2 {
		k.write(text, disc.x-gap, disc.y, pen{colour, draw.XRight, false})
	} else {
		k.write(text, disc.x+gap, disc.y, pen{colour, draw.XLeft, false})
	}
}

func (k knockout) drawSeed(at spot, seed bracket.Seed) {
	k.disc(k.inkOf(seed, blue), at.x, at.y, discRadius)
	k.write(fmt.Sprint(int(seed)+1), at.x, at.y, pen{white, draw.XCenter, true})
}

// inkOf greys out whoever is no longer in the running.
func (s sheet) inkOf(seed bracket.Seed, usual color.Color) color.Color {
	if !s.InTheRunning(seed) {
		return grey
	}
	return usual
}

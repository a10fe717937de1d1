package poster

import (
	"fmt"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"duelbot/rules/bracket"
)

// A league is its table, in which each row has a cell for every other.
const (
	cellSize    = 46
	rankWidth   = 44
	pointsWidth = 64
)

func drawLeague(p Poster) *vgimg.Canvas {
	b := p.Bracket
	table, champion := b.Table(), b.Champion()
	s := newSheet(p, vg.Length(2*margin+(len(table)+1)*cellSize))
	gridLeft := vg.Length(width - margin - pointsWidth - len(table)*cellSize)
	const pointsAt = width - margin - pointsWidth/2
	middleOf := func(start vg.Length, index int) vg.Length { return start + vg.Length(index*cellSize+cellSize/2) }

	if champion == bracket.Nobody {
		s.write(s.Say("poster.no_champion"), margin, middleOf(margin, 0), pen{black, draw.XLeft, false})
	}
	s.write(s.Say("poster.points"), pointsAt, middleOf(margin, 0), pen{grey, draw.XCenter, true})
	for rank, row := range table {
		y, number := middleOf(margin, rank+1), fmt.Sprint(rank+1)
		if row.Seed == champion {
			s.box(gold, 0, y-cellSize/2, width, y+cellSize/2)
		}
		ink := s.inkOf(row.Seed, black)
		s.write(number, middleOf(gridLeft, rank), middleOf(margin, 0), pen{grey, draw.XCenter, true})
		s.write(number, margin+rankWidth/2, y, pen{grey, draw.XCenter, true})
		s.write(s.distinctName(row.Seed, gridLeft-2*margin-rankWidth), margin+rankWidth, y, pen{ink, draw.XLeft, false})
		s.write(fmt.Sprint(row.Points()), pointsAt, y, pen{ink, draw.XCenter, false})
		for column, other := range table {
			if other.Seed != row.Seed {
				s.drawCell(b.Meeting(row.Seed, other.Seed), row.Seed, middleOf(gridLeft, column), y)
			}
		}
	}
	return s.image
}

// drawCell shows how a pairing stands for one of its entrants.
func (s sheet) drawCell(p bracket.Pairing, of bracket.Seed, x, y vg.Length) {
	const half = cellSize/2 - 2
	switch {
	case p.Running() != 0:
		s.ring(x, y)
	case !p.Decided():
		s.disc(pale, x, y, 4)
	case p.Winner == of:
		s.box(blue, x-half, y-half, x+half, y+half)
		s.write(s.Say("poster.won"), x, y, pen{white, draw.XCenter, true})
	case p.Verdict == bracket.Level:
		s.box(grey, x-half, y-half, x+half, y+half)
		s.write(s.Say("poster.drawn"), x, y, pen{white, draw.XCenter, true})
	default:
		s.box(pale, x-half, y-half, x+half, y+half)
		s.write(s.Say("poster.lost"), x, y, pen{black, draw.XCenter, true})
	}
}

// distinctName adds an entrant's seed if their name would be drawn like another's, once cut or without its emoji.
func (s sheet) distinctName(seed bracket.Seed, room vg.Length) string {
	const seedWidth = 64
	name := s.name(seed, room)
	for other := range bracket.Seed(len(s.names)) {
		if other != seed && s.name(other, room) == name {
			return fmt.Sprintf("%s (%d)", s.name(seed, room-seedWidth), int(seed)+1)
		}
	}
	return name
}

package swords

import (
	"fmt"
	"slices"
)

// Shape is rock, paper or scissors. Each is beaten by the next.
type Shape uint8

// The shapes.
const (
	Rock Shape = iota
	Paper
	Scissors
)

var shapeNames = [...]string{"rock", "paper", "scissors"}

// Shapes lists the shapes in order.
func Shapes() [3]Shape { return [3]Shape{Rock, Paper, Scissors} }

// BeatenBy returns the shape that beats this one.
func (s Shape) BeatenBy() Shape { return (s + 1) % 3 }

func (s Shape) String() string { return shapeNames[s] }

// MarshalText spells the shape.
func (s Shape) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a shape's name.
func (s *Shape) UnmarshalText(text []byte) error {
	index := slices.Index(shapeNames[:], string(text))
	if index < 0 {
		return fmt.Errorf("%q is not a shape", text)
	}
	*s = Shape(index)
	return nil
}

// Spread is tokens laid on the three shapes: a blind, a bid, or bids added up.
type Spread [3]int

// Plus adds two spreads.
func (s Spread) Plus(other Spread) Spread {
	return Spread{s[Rock] + other[Rock], s[Paper] + other[Paper], s[Scissors] + other[Scissors]}
}

// Total counts the tokens.
func (s Spread) Total() int { return s[Rock] + s[Paper] + s[Scissors] }

// Favourite returns the shape with the most tokens, the first of them in a tie.
func (s Spread) Favourite() Shape { return Shape(slices.Index(s[:], slices.Max(s[:]))) }

// BidShapes returns the shapes of a bid's two tokens. They are the same if both lie on one shape.
func (s Spread) BidShapes() (first, second Shape) {
	first = s.Favourite()
	s[first]--
	return first, s.Favourite()
}

// Rotated moves every shape's tokens on by a number of shapes. Rotating does not change the game.
func (s Spread) Rotated(by Shape) (rotated Spread) {
	for _, shape := range Shapes() {
		rotated[(shape+by)%3] = s[shape]
	}
	return rotated
}

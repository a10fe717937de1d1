package game

import (
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/match"
)

// Chart says what the chart of a match plots.
type Chart interface {
	// RoundWord labels the horizontal axis.
	RoundWord() theme.Word
	// Plots lists those that a chart can have, from the top down. One without points is left out.
	Plots() []Plot
	// Points returns the fighters' numbers in one audience's view of one state.
	Points(cast []match.Fighter, view match.View) []Point
}

// PlotTitle is a plot's title, in the rules' own words. It also tells the plots apart.
type PlotTitle string

// Plot is one of a chart's stacked plots.
type Plot struct {
	Title PlotTitle
	// Word is the word in the title that a theme may replace.
	Word theme.Word
	// OnCard is set if a card's shorter chart has the plot too.
	OnCard bool
	// Levels, if set, names the values from 0 up, in place of numbers.
	Levels []string
}

// Point is one fighter's value in one plot.
type Point struct {
	Plot  PlotTitle
	Seat  rules.Seat
	Value float64
}

package game

import (
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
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

// Plot is one of a chart's stacked plots.
type Plot struct {
	// Title is the entry of the plot's title, which is given Word with a capital. It also tells the plots apart.
	Title lang.Key
	// Word is the theme's word for what is plotted.
	Word theme.Word
	// OnCard is set if a card's shorter chart has the plot too.
	OnCard bool
	// Levels, if set, names the values from 0 up, in place of numbers.
	Levels []lang.Key
}

// Point is one fighter's value in one plot.
type Point struct {
	// Plot is the Title of one.
	Plot  lang.Key
	Seat  rules.Seat
	Value float64
}

package server

import (
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

// Pace is how many steps a duel is meant to take. The empty one is FullPace.
type Pace string

// The paces. QuickPace is for play by post, where each step can take a day.
const (
	FullPace  Pace = "full"
	QuickPace Pace = "quick"
)

// Paces lists the paces, the default first.
func Paces() []Pace { return []Pace{FullPace, QuickPace} }

// What QuickPace changes. A fighter with the default tokens starts with quickTokens, and any other in proportion.
const (
	quickOpeningPressure = 2
	quickTokens          = 18
)

// Options returns the rule options as they are played at this pace.
func (p Pace) Options(options match.Options) match.Options {
	if p == QuickPace {
		options.OpeningPressure, options.TiesAddPressure = quickOpeningPressure, true
	}
	return options
}

// Sheet returns a sheet as it is played at this pace.
func (p Pace) Sheet(sheet match.Sheet) match.Sheet {
	if p == QuickPace {
		sheet.Tokens = max(sheet.Tokens*quickTokens/swords.DefaultTokens, swords.TokensRange().Min)
	}
	return sheet
}

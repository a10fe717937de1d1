package match

import (
	"slices"

	"duelbot/rules"
)

// Summary is where a match stands, as `duelbot replay --json` prints it.
type Summary struct {
	Over   bool        `json:"over"`
	Winner *rules.Side `json:"winner"`
	Ending Ending      `json:"ending,omitempty"`
	// Margin is for the caller to fill in, who has the cast.
	Margin   Margin             `json:"margin,omitempty"`
	Goal     rules.GoalProgress `json:"goal,omitzero"`
	Rounds   int                `json:"rounds"`
	Waiting  []rules.Seat       `json:"waiting"`
	Fighters []FighterSummary   `json:"fighters"`
}

// FighterSummary is a fighter's status and the numbers of their rule set.
type FighterSummary struct {
	Status   rules.Status `json:"status"`
	Health   *int         `json:"health,omitempty"`
	Pressure *int         `json:"pressure,omitempty"`
	Tokens   *int         `json:"tokens,omitempty"`
}

// Summary returns where the match stands, veiled numbers included.
func (m Match) Summary() Summary {
	view := m.View(rules.Audience{GM: true})
	summary := Summary{
		Over:     view.Over,
		Ending:   view.Ending,
		Goal:     view.Goal,
		Rounds:   view.Rounds,
		Waiting:  slices.AppendSeq([]rules.Seat{}, view.Waiting.All()),
		Fighters: m.ruleSet.summarize(view.Table),
	}
	if view.Winner != rules.NoSide {
		summary.Winner = &view.Winner
	}
	return summary
}

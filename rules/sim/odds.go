package sim

import (
	"context"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// Odds is how a setup goes, as `duelbot odds --json` prints it.
type Odds struct {
	// Score is side 0's: 1 for a win, a half for a draw.
	Score float64 `json:"score"`
	// Exact is unset if the figures come from Matches simulated matches.
	// Margin is then the half-width of a 95% interval on any of the chances.
	Exact   bool    `json:"exact"`
	Matches int     `json:"matches,omitempty"`
	Margin  float64 `json:"margin"`

	// Wins holds the chance of each of Sides.
	Sides        []rules.Side `json:"sides"`
	Wins         []float64    `json:"wins"`
	Draw         float64      `json:"draw"`
	RoundsMedian int          `json:"rounds_median"`
	// Opening is each seat's mix for its first choice. It is empty for a seat that starts staggered.
	Opening [][]Share `json:"opening"`
	// OpeningNote is a sentence that says which choice counts as the opening. It is "" if that is the very first.
	OpeningNote string `json:"-"`
}

// Share is a move's part in a mix.
type Share struct {
	Move   rules.Verb `json:"move"`
	Chance float64    `json:"chance"`
}

// Question asks for the odds of a setup.
type Question struct {
	Setup match.Setup
	// Styles has one style per seat. The default is master for all, which is best play.
	Styles []npc.Style
	// Matches is how many to play if the setup cannot be solved exactly. The default is 2,000.
	Matches int
	// Workers and Mind are handed to the Run that plays those matches.
	Workers int
	Mind    *npc.Mind
}

const defaultMatches = 2000

// Odds solves the setup if that can be done, and else simulates it.
func (q Question) Odds(ctx context.Context) (Odds, error) {
	if err := q.Setup.Check(); err != nil {
		return Odds{}, err
	}
	masters := slices.Repeat([]npc.Style{npc.Master}, len(q.Setup.Fighters))
	if q.Styles == nil {
		q.Styles = masters
	}
	set, err := ruleSetNamed(q.Setup.Rules)
	if err != nil {
		return Odds{}, err
	}
	if slices.Equal(q.Styles, masters) && set.solvable != nil && set.solvable(q.Setup) {
		return set.exactOdds(ctx, q.Setup)
	}
	return q.simulated(ctx, set)
}

func (q Question) simulated(ctx context.Context, set *ruleSet) (Odds, error) {
	run := Run{
		Setup:   q.Setup,
		Styles:  q.Styles,
		Matches: q.Matches,
		Workers: q.Workers,
	}
	if run.Matches == 0 {
		run.Matches = defaultMatches
	}
	if q.Mind == nil {
		q.Mind = npc.NewMind()
	}
	run.Mind = q.Mind.Hasty()
	report, err := run.Play(ctx)
	if err != nil {
		return Odds{}, err
	}
	played := float64(report.Matches)
	odds := Odds{
		Score:        report.Score(0),
		Matches:      report.Matches,
		Margin:       z95 / 2 / math.Sqrt(played),
		Sides:        report.Sides,
		Draw:         float64(report.Draws) / played,
		RoundsMedian: report.Rounds.Median,
		OpeningNote:  set.openingNote,
	}
	for _, wins := range report.Wins {
		odds.Wins = append(odds.Wins, float64(wins)/played)
	}
	run.Mind = q.Mind // The openings are few enough to solve in full.
	odds.Opening, err = run.openings(ctx, set)
	return odds, err
}

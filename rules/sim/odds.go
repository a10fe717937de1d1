package sim

import (
	"cmp"
	"context"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// Odds is how a setup goes under best play, as `duelbot odds --json` prints it.
type Odds struct {
	// Score is side 0's: 1 for a win, a half for a draw.
	Score float64 `json:"score"`
	// Exact is unset if the figures come from Matches matches of master against
	// master. Margin is then the half-width of a 95% interval on any of the chances.
	Exact   bool    `json:"exact"`
	Matches int     `json:"matches,omitempty"`
	Margin  float64 `json:"margin"`

	// Wins holds the chance of each of Sides.
	Sides        []rules.Side `json:"sides"`
	Wins         []float64    `json:"wins"`
	Draw         float64      `json:"draw"`
	RoundsMedian int          `json:"rounds_median"`
	// Opening is each seat's best mix for its first choice. It is empty for a seat that starts staggered.
	Opening [][]Share `json:"opening"`
}

// Share is a move's part in a mix.
type Share struct {
	Move   rules.Verb `json:"move"`
	Chance float64    `json:"chance"`
}

// Question asks for the odds of a setup.
type Question struct {
	Setup match.Setup
	// Matches is how many to play if the setup cannot be solved exactly. The default is 2,000.
	Matches int
	// Workers and Mind are those of that Run.
	Workers int
	Mind    *npc.Mind
}

const (
	// Every pair up to exactHealth is solved, and larger ones up to exactCost: some seconds' work.
	exactHealth = 10
	exactCost   = 4_000_000

	defaultMatches = 2000
)

// Odds solves the setup if that can be done, and else simulates it.
func (q Question) Odds(ctx context.Context) (Odds, error) {
	if err := q.Setup.Check(); err != nil {
		return Odds{}, err
	}
	if fighters := q.Setup.Fighters; q.Setup.Rules == rules.Pressure && len(fighters) == 2 {
		pair := solve.Pair{Options: q.Setup.Options.Pressure(), Sheets: [2]pressure.Sheet{fighters[0].Sheet.Sheet, fighters[1].Sheet.Sheet}}
		if max(pair.Sheets[0].Health, pair.Sheets[1].Health) <= exactHealth || pair.Cost() <= exactCost {
			return q.exact(ctx, pair)
		}
	}
	return q.simulated(ctx)
}

func (q Question) exact(ctx context.Context, pair solve.Pair) (Odds, error) {
	table, err := solve.Pressure(ctx, pair)
	if err != nil {
		return Odds{}, err
	}
	forecast, err := table.Forecast(ctx)
	if err != nil {
		return Odds{}, err
	}
	first := table.Round(pair.Start())
	odds := Odds{Exact: true, Sides: sidesOf(q.Setup), Draw: forecast.Draw, RoundsMedian: forecast.MedianRounds}
	odds.Wins = make([]float64, len(odds.Sides))
	for seat, score := range [2]float64{first.Value, 1 - first.Value} {
		odds.Wins[slices.Index(odds.Sides, q.Setup.Fighters[seat].Side)] = max(score-odds.Draw/2, 0)
		opening := []Share{}
		for i, action := range pressure.Actions() {
			if !pair.Sheets[seat].Surprised {
				opening = append(opening, Share{action.Verb(), first.Opening[seat][i]})
			}
		}
		odds.Opening = append(odds.Opening, opening)
	}
	if odds.Score = odds.Draw / 2; odds.Sides[0] == 0 {
		odds.Score += odds.Wins[0]
	}
	return odds, nil
}

func (q Question) simulated(ctx context.Context) (Odds, error) {
	run := Run{
		Setup: q.Setup, Styles: slices.Repeat([]npc.Style{npc.Master}, len(q.Setup.Fighters)),
		Matches: cmp.Or(q.Matches, defaultMatches), Workers: q.Workers, Mind: cmp.Or(q.Mind, npc.NewMind()),
	}
	report, err := run.Play(ctx)
	if err != nil {
		return Odds{}, err
	}
	played := float64(report.Matches)
	odds := Odds{
		Score: report.Score(0), Matches: report.Matches, Margin: z95 / 2 / math.Sqrt(played),
		Sides: report.Sides, Draw: float64(report.Draws) / played, RoundsMedian: report.Rounds.Median,
	}
	for _, wins := range report.Wins {
		odds.Wins = append(odds.Wins, float64(wins)/played)
	}
	odds.Opening, err = run.openings(ctx)
	return odds, err
}

package sim

import (
	"context"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

var pressureRules = ruleSet{
	count:       countPressure,
	actions:     pressureActions,
	hasStaggers: true,
	stages:      pressureStages,
	solvable:    pressureSolvable,
	exactOdds:   exactPressureOdds,
}

// countPressure counts by pressure.Action.
func countPressure(t *tally, events []rules.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case pressure.Revealed:
			for seat, act := range e.Acts {
				t.seats[seat].used[act.Action]++
			}
		case pressure.Hit:
			t.seats[e.By].won[e.Action]++
		case pressure.Blocked:
			if e.ByProtector {
				t.seats[e.On].won[pressure.Protect]++
			} else {
				t.seats[e.On].won[pressure.Defend]++
			}
		case pressure.Withdrew:
			t.seats[e.Seat].won[pressure.Evade]++
		case pressure.Staggered:
			t.seats[e.Seat].staggers++
		}
	}
}

func pressureActions(counts *seatTally) []ActionReport {
	var actions []ActionReport
	for _, action := range tactics.Actions {
		if used := counts.used[action]; action != pressure.Protect || used > 0 {
			actions = append(actions, ActionReport{Action: action.String(), Used: used, Won: counts.won[action]})
		}
	}
	return actions
}

func pressureSolvable(setup match.Setup) bool {
	return len(setup.Fighters) == 2 && pairOf(setup).Solvable()
}

// pairOf returns the game of a setup with two fighters.
func pairOf(setup match.Setup) solve.Pair {
	sheets := [2]pressure.Sheet{setup.Fighters[0].Sheet.Sheet, setup.Fighters[1].Sheet.Sheet}
	return solve.PairOf(setup.Options.Pressure(), sheets, [2]rules.Side{setup.Fighters[0].Side, setup.Fighters[1].Side})
}

func exactPressureOdds(ctx context.Context, setup match.Setup) (Odds, error) {
	pair := pairOf(setup)
	table, err := solve.Pressure(ctx, pair)
	if err != nil {
		return Odds{}, err
	}
	forecast, err := table.Forecast(ctx)
	if err != nil {
		return Odds{}, err
	}
	first := table.Round(pair.Start())
	odds := Odds{Exact: true, Sides: sidesOf(setup), Draw: forecast.Draw, RoundsMedian: forecast.MedianRounds}
	odds.Wins = make([]float64, len(odds.Sides))
	for seat, score := range [2]float64{first.Value, 1 - first.Value} {
		// A score counts a draw as half a win, so that half comes off again.
		at := slices.Index(odds.Sides, setup.Fighters[seat].Side)
		odds.Wins[at] = max(score-odds.Draw/2, 0)
		opening := []Share{}
		for i, action := range pressure.Actions() {
			if !pair.Sheets[seat].Surprised {
				opening = append(opening, Share{action.Verb(), first.Opening[seat][i]})
			}
		}
		odds.Opening = append(odds.Opening, opening)
	}
	odds.Score = odds.Draw / 2
	if odds.Sides[0] == 0 {
		odds.Score += odds.Wins[0]
	}
	return odds, nil
}

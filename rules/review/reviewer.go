package review

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
)

// reviewer follows a match one observation at a time. Its figures are seat 0's.
type reviewer struct {
	judge   judge
	chances []float64
	swings  []Swing
	points  []TurningPoint
	// score is where the last observation left the match.
	score float64
	// changed is what a GM has done to the score since the last round ended.
	changed float64
}

func (r *reviewer) follow(ctx context.Context, seen observation) error {
	if err := rules.Pause(ctx); err != nil {
		return err
	}
	r.judge.watch(seen)
	from := r.score
	if err := r.rescore(ctx, seen.after); err != nil {
		return err
	}
	switch {
	case r.chances == nil:
		r.chances, r.swings = []float64{r.score}, []Swing{}
	case seen.endsRound():
		verdict := r.judge.verdict(from, r.score)
		r.points = append(r.points, roundTurningPoint(seen, from, r.score, verdict))
		r.closeRound(verdict.swing)
	default:
		r.points = append(r.points, interruption(seen, from, r.score))
		r.changed += r.score - from
		if seen.after.Over {
			r.closeRound(Swing{})
		}
	}
	// A round in which nobody can choose passes in the same observation, and brings nothing that was not certain.
	for len(r.swings) < seen.after.Rounds {
		r.closeRound(Swing{})
	}
	return nil
}

func (r *reviewer) rescore(ctx context.Context, view match.View) (err error) {
	switch {
	case !view.Over:
		r.score, err = r.judge.score(ctx, view)
	case view.Winner == rules.NoSide:
		r.score = 0.5
	case view.Winner == view.Lineup[0].Side:
		r.score = 1
	default:
		r.score = 0
	}
	return err
}

func (r *reviewer) closeRound(swing Swing) {
	swing.Other += r.changed
	r.changed = 0
	r.chances = append(r.chances, r.score)
	r.swings = append(r.swings, swing)
}

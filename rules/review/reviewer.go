package review

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
)

// reviewer follows a match step by step. Its figures are seat 0's.
type reviewer struct {
	judge   judge
	chances []float64
	swings  []Swing
	points  []TurningPoint
	// score is where the last step left the match.
	score float64
	// changed is what a GM has done to the score since the last round ended.
	changed float64
}

func (r *reviewer) follow(ctx context.Context, s step) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	r.judge.watch(s)
	from := r.score
	if err := r.rescore(ctx, s.after); err != nil {
		return err
	}
	switch {
	case r.chances == nil:
		r.chances, r.swings = []float64{r.score}, []Swing{}
	case s.endsRound():
		verdict := r.judge.verdict(from, r.score)
		r.points = append(r.points, roundTurningPoint(s, from, r.score, verdict))
		r.closeRound(verdict.swing)
	default:
		r.points = append(r.points, interruption(s, from, r.score))
		r.changed += r.score - from
		if s.after.Over {
			r.closeRound(Swing{})
		}
	}
	// A round in which nobody can choose passes in the same step, and brings nothing that was not certain.
	for len(r.swings) < s.after.Rounds {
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

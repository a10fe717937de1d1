// Package review looks back on a match of two fighters: how their chances moved under best
// play, and how much of that was mistakes, guesses and dice. docs/reference/review.md has the method.
//
// It judges by one audience's views and events alone, so it cannot tell what they may not know.
package review

import (
	"context"
	"errors"
	"fmt"

	"duelbot/rules"
	"duelbot/rules/match"
)

// Why a match cannot be reviewed.
var (
	ErrGroup    = errors.New("a review is for two fighters, since best play is not known for a group")
	ErrTooLarge = errors.New("the fight is too large to solve: it has too much health, or too many effects that last")
)

// Review is how a match went, as `duelbot review --json` prints it.
type Review struct {
	// Seat is the fighter whose score all figures are: 1 for a win, a half for a draw.
	Seat rules.Seat `json:"seat"`
	// Chances has the score under best play at the start, and after each round.
	// A match that ends in the middle of a round, as by a yield, has its result as one more.
	Chances []float64 `json:"chances"`
	// Swings explains each change from one of Chances to the next.
	Swings []Swing `json:"swings"`
	// TurningPoints has up to three that moved the score most, in the order of play.
	TurningPoints []TurningPoint `json:"moments"`
	Over          bool           `json:"over"`
	Exact         bool           `json:"exact"`
	// Assumed holds the veiled fighters, who are taken to have the default sheet.
	Assumed rules.Seats `json:"-"`
	// WithGoal holds the fighter who has a goal, if either has.
	WithGoal rules.Seats `json:"-"`
	// DecidedBy is what helped the winner most. It is "" without a winner.
	DecidedBy Cause `json:"-"`
	// Options are those of the match, on which some of its rules depend.
	Options match.Options `json:"-"`
}

// Question asks for the review of a record.
type Question struct {
	Record match.Record
	// Audience is who will read it. It must know the blinds, as everyone does once a match is over.
	Audience rules.Audience
	// Seat is whose score to give.
	Seat rules.Seat
}

// Review replays the record, and judges it round by round.
func (q Question) Review(ctx context.Context) (Review, error) {
	if len(q.Record.Cast()) != 2 {
		return Review{}, ErrGroup
	}
	observations, err := observationsOf(q.Record, q.Audience)
	if err != nil {
		return Review{}, err
	}
	end := observations[len(observations)-1].after
	newJudge, known := judges[q.Record.Rules]
	if !known {
		return Review{}, fmt.Errorf("the rule set %.40q cannot be reviewed", q.Record.Rules)
	}
	r := reviewer{judge: newJudge(end)}
	for _, seen := range observations {
		if err := r.follow(ctx, seen); err != nil {
			return Review{}, err
		}
	}
	review := Review{Chances: r.chances, Swings: r.swings, TurningPoints: decisive(r.points), Over: end.Over}
	review.Exact, review.Assumed = r.judge.accuracy()
	review.DecidedBy, review.Options = review.decidingCause(), q.Record.Options
	if goal := review.Options.Goal; goal.IsSet() {
		review.WithGoal = end.Lineup.OnSide(goal.Side)
	}
	if q.Seat == 1 {
		review.rewriteForSeat1()
	}
	return review, nil
}

// rewriteForSeat1 rewrites figures that were worked out for seat 0.
func (r *Review) rewriteForSeat1() {
	r.Seat = 1
	for i, score := range r.Chances {
		r.Chances[i] = 1 - score
	}
	for i, swing := range r.Swings {
		r.Swings[i] = swing.reversed()
	}
	for i := range r.TurningPoints {
		m := &r.TurningPoints[i]
		m.From, m.To, m.Swing = 1-m.From, 1-m.To, m.Swing.reversed()
	}
}

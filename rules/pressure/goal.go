package pressure

import (
	"errors"
	"fmt"

	"duelbot/rules"
)

// Goal is a row of boxes. Its side wins by ticking the last. The zero value is no goal.
type Goal struct {
	Kind  GoalKind   `json:"kind"`
	Side  rules.Side `json:"side"`
	Boxes int        `json:"boxes"`
}

// GoalKind is what a side with a goal is trying to do.
type GoalKind string

// The kinds of goal.
const (
	EscapeGoal GoalKind = "escape"
	HoldGoal   GoalKind = "hold"
)

// GoalKinds lists the kinds of goal.
func GoalKinds() []GoalKind { return []GoalKind{EscapeGoal, HoldGoal} }

const (
	// BoxesPerFighter is the usual number of boxes for each fighter whom the goal's side starts with.
	BoxesPerFighter = 4
	// MaxBoxes is the most that a goal can have.
	MaxBoxes = 99
)

// IsSet reports whether there is a goal.
func (g Goal) IsSet() bool { return g != Goal{} }

// IsFor reports whether a side has the goal.
func (g Goal) IsFor(side rules.Side) bool { return g.IsSet() && g.Side == side }

// IsAgainst reports whether there is a goal, and another side has it.
func (g Goal) IsAgainst(side rules.Side) bool { return g.IsSet() && g.Side != side }

// OwnAction returns the action that ticks two boxes.
func (k GoalKind) OwnAction() Action {
	if k == HoldGoal {
		return Defend
	}
	return Evade
}

// Check returns an error that names the first key with a bad value. Whether the side has a fighter is not checked.
func (g Goal) Check() error {
	if g.Kind == "catch" {
		return errors.New("goal: a catch is written as the kind escape, with the side that runs")
	}
	if err := rules.CheckOneOf("kind", g.Kind, GoalKinds()); err != nil {
		return fmt.Errorf("goal: %w", err)
	}
	if err := (rules.Range{Stat: "boxes", Min: 1, Max: MaxBoxes}).Check(g.Boxes); err != nil {
		return fmt.Errorf("goal: %w", err)
	}
	return nil
}

// Ticked is a fighter ticking boxes of their side's goal.
type Ticked struct {
	Seat   rules.Seat `json:"seat"`
	Action Action     `json:"action"`
	Why    TickReason `json:"why"`
	// Boxes counts all that the side has ticked. It stops at the goal's number.
	Boxes rules.Change `json:"boxes"`
}

// Kind implements rules.Event.
func (Ticked) Kind() rules.EventKind { return "ticked" }

// TickReason is the line of the rulebook's table by which a fighter ticks.
type TickReason string

// The reasons. The first two tick two boxes, and the last ticks one.
const (
	OwnActionWon   TickReason = "own_action_won"
	Unopposed      TickReason = "unopposed"
	OtherActionWon TickReason = "other_action_won"
)

// ticksOf applies the first line of the rulebook's table that fits.
func (r *round) ticksOf(seat rules.Seat, action Action) (boxes int, why TickReason) {
	isOwn, won := action == r.Options.Goal.Kind.OwnAction(), r.winners.Has(seat)
	direct, flanking := r.attackersOf(seat)
	switch {
	case isOwn && won:
		return 2, OwnActionWon
	case isOwn && direct|flanking == 0:
		return 2, Unopposed
	case won:
		return 1, OtherActionWon
	}
	return 0, ""
}

// tickBoxes comes after step 6, while the fighters still have their final actions.
func (r *round) tickBoxes() {
	goal := r.Options.Goal
	for seat := range r.acting().All() {
		f := &r.Fighters[seat]
		if !goal.IsFor(f.Side) || r.Ticked == goal.Boxes {
			continue
		}
		if boxes, why := r.ticksOf(seat, f.Act.Action); boxes > 0 {
			ticked := change(&r.Ticked, min(r.Ticked+boxes, goal.Boxes))
			r.emit(Ticked{Seat: seat, Action: f.Act.Action, Why: why, Boxes: ticked})
		}
	}
}

// endByGoal ends a match that two sides are still in, if the boxes are full or the rounds have run out.
func (s *state) endByGoal() {
	goal, lineup := s.Options.Goal, s.Lineup()
	withGoal := lineup.OnSide(goal.Side) & lineup.InFight()
	switch {
	case withGoal == 0:
	case s.Ticked == goal.Boxes:
		s.Over, s.Winner, s.GoalReached = true, goal.Side, true
	case s.Rounds == s.Options.MaxRounds:
		// If several other sides are left, none of them has won.
		others := lineup.InFight() &^ withGoal
		if side := lineup[others.First()].Side; others&^lineup.OnSide(side) == 0 {
			s.Over, s.Winner = true, side
		}
	}
}

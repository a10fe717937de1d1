package tactics

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Role is what a side is fighting for. A policy has other weights for each.
type Role int

// The roles.
const (
	WithoutGoal Role = iota
	Escaping
	StoppingEscape
	Holding
	BreakingHold
	RoleCount
)

// Role returns that of the fighter's side.
func (s *Situation) Role() Role {
	goal, side := s.view.Options.Goal, s.Self().Side
	switch {
	case goal.IsFor(side) && goal.Kind == pressure.EscapeGoal:
		return Escaping
	case goal.IsFor(side):
		return Holding
	case s.fightersWithGoal() == 0:
		return WithoutGoal
	case goal.Kind == pressure.EscapeGoal:
		return StoppingEscape
	}
	return BreakingHold
}

// OpposesGoal reports whether foes who are still in the fight have a goal.
func (s *Situation) OpposesGoal() bool { return s.fightersWithGoal()&s.foes != 0 }

// fightersWithGoal returns the fighters in the fight whose side has the goal.
func (s *Situation) fightersWithGoal() rules.Seats {
	var seats rules.Seats
	for seat := range (s.foes | s.allies).With(s.seat).All() {
		if s.view.Options.Goal.IsFor(s.Fighter(seat).Side) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// mostTicks returns how many boxes the goal's side could tick in this round.
func (s *Situation) mostTicks() int { return 2 * s.able(s.fightersWithGoal()).Len() }

// ChoseGoalAction reports whether a fighter has the goal, and last chose the action that ticks two.
// Such a fighter is called a runner here, also if the goal is to hold out.
func (s *Situation) ChoseGoalAction(seat rules.Seat) bool {
	goal, f := s.view.Options.Goal, s.Fighter(seat)
	return goal.IsFor(f.Side) && f.Tells.Last == goal.Kind.OwnAction()
}

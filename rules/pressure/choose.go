package pressure

import (
	"errors"
	"fmt"
	"slices"

	"duelbot/rules"
)

func (s *state) Asks() rules.Seats {
	if s.Over {
		return 0
	}
	var able rules.Seats
	for seat := range s.Fighters {
		if s.Fighters[seat].Status == rules.Fighting {
			able = able.With(rules.Seat(seat))
		}
	}
	if s.Readers != 0 {
		return able & s.Readers
	}
	return able
}

func (s *state) enemies(of rules.Seat) rules.Seats {
	var enemies rules.Seats
	for seat := range s.Fighters {
		if f := &s.Fighters[seat]; f.Status.InFight() && f.Side != s.Fighters[of].Side {
			enemies = enemies.With(rules.Seat(seat))
		}
	}
	return enemies
}

// protectable returns the allies whom a fighter may Protect.
func (s *state) protectable(of rules.Seat) rules.Seats {
	if s.Options.Melee == Open {
		return 0
	}
	var allies rules.Seats
	for i := range s.Fighters {
		seat, f := rules.Seat(i), &s.Fighters[i]
		if seat != of && f.Status.InFight() && f.Side == s.Fighters[of].Side {
			allies = allies.With(seat)
		}
	}
	return allies
}

// The lists of moves are made once, because simulations ask for millions. Each ends with Escape.
var (
	answers = append([]rules.Move{rules.Untargeted(Keep)}, actionsAt(rules.NoSeat)...)
	movesAt = func() (lists [rules.MaxSeats][]rules.Move) {
		for target := range lists {
			lists[target] = actionsAt(rules.Seat(target))
		}
		return lists
	}()
)

func actionsAt(target rules.Seat) []rules.Move {
	var moves []rules.Move
	for _, verb := range actionVerbs[Light : Escape+1] {
		moves = append(moves, rules.Move{Verb: verb, Target: target})
	}
	return moves
}

func (s *state) Moves(seat rules.Seat) []rules.Move {
	open := func(moves []rules.Move) []rules.Move {
		if !s.Fighters[seat].Distant || s.Options.Goal.IsSet() {
			moves = moves[:len(moves)-1]
		}
		return slices.Clip(moves)
	}
	if s.Readers != 0 {
		return open(answers)
	}
	enemies, allies := s.enemies(seat), s.protectable(seat)
	if enemies.Len() == 1 && allies == 0 {
		return open(movesAt[enemies.First()])
	}
	moves := make([]rules.Move, 0, enemies.Len()*len(movesAt[0])+allies.Len())
	for target := range enemies.All() {
		moves = append(moves, open(movesAt[target])...)
	}
	for ally := range allies.All() {
		moves = append(moves, rules.Move{Verb: Protect.Verb(), Target: ally})
	}
	return moves
}

func (s *state) Check(seat rules.Seat, move rules.Move) (rules.Move, error) {
	action, reading := ActionOf(move.Verb), s.Readers != 0
	switch {
	case move.Verb == Keep && !reading:
		return move, errors.New("keep is only for a reader's answer")
	case move.Verb != Keep && action == NoAction:
		return move, fmt.Errorf("%.40q is not a move in pressure", move.Verb)
	case action == Escape && s.Options.Goal.IsSet():
		return move, errors.New("nobody can choose escape in a fight with a goal")
	case action == Escape && !s.Fighters[seat].Distant:
		return move, errors.New("escape is only for a fighter at distance, after a successful evade")
	case action == Protect:
		return move, s.checkProtect(seat, move.Target)
	case reading && move.Target != rules.NoSeat:
		return move, errors.New("a reader's answer takes no target")
	case reading:
		return move, nil
	}
	enemies := s.enemies(seat)
	if move.Target == rules.NoSeat {
		if enemies.Len() > 1 {
			return move, errors.New("a target is needed while several enemies remain")
		}
		move.Target = enemies.First()
	}
	if !enemies.Has(move.Target) {
		return move, errors.New("the target must be an enemy who is still in the fight")
	}
	return move, nil
}

func (s *state) checkProtect(seat, ally rules.Seat) error {
	switch {
	case s.Options.Melee == Open:
		return errors.New("protect is only for a match with melee: flank")
	case s.Readers != 0:
		return errors.New("a reader cannot change to protect")
	case !s.protectable(seat).Has(ally):
		return errors.New("protect needs a target: an ally who is still in the fight")
	}
	return nil
}

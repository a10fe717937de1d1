package match

import (
	"errors"
	"fmt"
	"slices"

	"duelbot/rules"
)

// Setup is all that a match starts from.
type Setup struct {
	Rules    rules.Name
	Options  Options
	Fighters []Fighter
}

// Fighter is one seat of a setup.
type Fighter struct {
	Name  string
	Side  rules.Side
	Sheet Sheet
	// Veiled keeps the sheet and the health from all but the seat and the GM.
	Veiled bool
}

func (f Fighter) check() error {
	if f.Side < 0 {
		return fmt.Errorf("side must be 0 or more, not %d", f.Side)
	}
	return f.Sheet.Check()
}

// Check returns an error that names what keeps a match from starting.
func (s Setup) Check() error {
	set, err := ruleSetNamed(s.Rules)
	if err != nil {
		return err
	}
	if err := s.Options.Check(); err != nil {
		return fmt.Errorf("options: %w", err)
	}
	if err := set.checkFighterCount(len(s.Fighters)); err != nil {
		return fmt.Errorf("fighters: %w", err)
	}
	for seat, fighter := range s.Fighters {
		if err := fighter.check(); err != nil {
			return fmt.Errorf("fighters[%d]: %w", seat, err)
		}
	}
	opposesFirst := func(f Fighter) bool { return f.Side != s.Fighters[0].Side }
	if !slices.ContainsFunc(s.Fighters, opposesFirst) {
		return errors.New("fighters: all are on one side, and a match needs two sides")
	}
	return nil
}

func (r *ruleSet) checkFighterCount(count int) error {
	switch {
	case count >= r.minFighters && count <= r.maxFighters:
		return nil
	case r.minFighters == r.maxFighters:
		return fmt.Errorf("%s is for exactly %d, not %d", r.name, r.minFighters, count)
	}
	return fmt.Errorf("%s is for %d to %d, not %d", r.name, r.minFighters, r.maxFighters, count)
}

// State checks the setup and returns the state before the first phase.
func (s Setup) State() (rules.State, error) {
	set, err := ruleSetNamed(s.Rules)
	if err != nil {
		return nil, err
	}
	if err := s.Check(); err != nil {
		return nil, err
	}
	return set.start(s), nil
}

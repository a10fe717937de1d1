package match

import (
	"fmt"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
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
		return lang.Error("invalid.in_options", lang.Cause("Cause", err))
	}
	if err := set.checkFighterCount(len(s.Fighters)); err != nil {
		return err
	}
	for seat, fighter := range s.Fighters {
		if err := fighter.check(); err != nil {
			return lang.Error("invalid.in_fighter", lang.Number("Seat", seat), lang.Cause("Cause", err))
		}
	}
	opposesFirst := func(f Fighter) bool { return f.Side != s.Fighters[0].Side }
	if !slices.ContainsFunc(s.Fighters, opposesFirst) {
		return lang.Error("invalid.one_side")
	}
	if goal := s.Options.Goal; goal.IsSet() && s.CountOnSide(goal.Side) == 0 {
		return fmt.Errorf("options: goal: nobody is on side %d", goal.Side)
	}
	return nil
}

// CountOnSide returns how many fighters a side starts with.
func (s Setup) CountOnSide(side rules.Side) int {
	count := 0
	for _, fighter := range s.Fighters {
		if fighter.Side == side {
			count++
		}
	}
	return count
}

func (r *ruleSet) checkFighterCount(count int) error {
	switch {
	case count >= r.minFighters && count <= r.maxFighters:
		return nil
	case r.minFighters == r.maxFighters:
		return lang.Error("invalid.fighters_not_exactly",
			lang.Text("Rules", string(r.name)), lang.Number("Wanted", r.minFighters), lang.Number("Value", count))
	}
	return lang.Error("invalid.fighters_out_of_range", lang.Text("Rules", string(r.name)),
		lang.Number("Min", r.minFighters), lang.Number("Max", r.maxFighters), lang.Number("Value", count))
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

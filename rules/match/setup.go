package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// Setup is all that a match starts from.
type Setup struct {
	Rules    rules.Name
	Options  Options
	Fighters []Fighter
}

// Options holds the options of both rule sets. Each ignores the other's.
type Options struct {
	MaxRounds       int             `json:"max_rounds"`
	Bidding         swords.Bidding  `json:"bidding"`
	BlindPays       bool            `json:"blind_pays"`
	Damage          pressure.Damage `json:"damage"`
	TiesAddPressure bool            `json:"ties_add_pressure"`
}

// Sheet holds a fighter's numbers for both rule sets.
type Sheet struct {
	pressure.Sheet
	Tokens int `json:"tokens"`
}

// Fighter is one seat of a setup.
type Fighter struct {
	Name  string
	Side  rules.Side
	Sheet Sheet
	// Veiled keeps the sheet and the health from all but the seat and the GM.
	Veiled bool
}

// DefaultOptions returns every option at its default.
func DefaultOptions() Options {
	return Options{MaxRounds: 50, Bidding: swords.Simultaneous, BlindPays: true, Damage: pressure.Pool}
}

// DefaultSheet returns the sheet of a fighter of whom nothing is said.
func DefaultSheet() Sheet { return Sheet{Sheet: pressure.DefaultSheet(), Tokens: swords.DefaultTokens} }

// Check returns an error that names the first option with a bad value.
func (o Options) Check() error {
	return cmp.Or(
		rules.MaxRoundsRange().Check(o.MaxRounds),
		rules.CheckOneOf("bidding", o.Bidding, swords.Biddings()),
		rules.CheckOneOf("damage", o.Damage, pressure.Damages()),
	)
}

// Numbers lists every number on the sheet, for whoever reads or writes them by name.
func (s *Sheet) Numbers() []pressure.Number {
	return append(s.Sheet.Numbers(), pressure.Number{Range: swords.TokensRange(), Value: &s.Tokens})
}

// Check returns an error that names the first value out of range.
func (s Sheet) Check() error { return cmp.Or(s.Sheet.Check(), swords.TokensRange().Check(s.Tokens)) }

func (f Fighter) check() error {
	if f.Side < 0 {
		return fmt.Errorf("side must be 0 or more, not %d", f.Side)
	}
	return f.Sheet.Check()
}

// Check returns an error that names what keeps a match from starting.
func (s Setup) Check() error {
	if err := rules.CheckOneOf("rules", s.Rules, RuleSets()); err != nil {
		return err
	}
	if err := s.Options.Check(); err != nil {
		return fmt.Errorf("options: %w", err)
	}
	if err := ruleSetNamed(s.Rules).checkFighterCount(len(s.Fighters)); err != nil {
		return fmt.Errorf("fighters: %w", err)
	}
	for seat, fighter := range s.Fighters {
		if err := fighter.check(); err != nil {
			return fmt.Errorf("fighters[%d]: %w", seat, err)
		}
	}
	if !slices.ContainsFunc(s.Fighters, func(f Fighter) bool { return f.Side != s.Fighters[0].Side }) {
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
	if err := s.Check(); err != nil {
		return nil, err
	}
	return ruleSetNamed(s.Rules).start(s), nil
}

// Package pressure implements the forum design Rock-Paper-Scissors Combat with
// Attack Predictions, for two to twelve fighters. In each round they secretly pick
// an action, may read their target and answer, and then trade blows. Pressure
// builds up, worsens the next hit taken, and at its limit staggers.
//
// docs/reference/pressure.md has the rules and their options, and docs/reference/groups.md those for
// more than two fighters. The package is pure: no clock, no I/O, and dice are handed in.
package pressure

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// Entrant is a fighter before they enter the fight.
type Entrant struct {
	Side  rules.Side
	Sheet Sheet
	// Veiled keeps the sheet and the health from all but the seat and the GM.
	Veiled bool
	// Marks is for a position that is set up to be solved. A real fighter enters without any.
	Marks Marks
}

type fighter struct {
	rules.Standing
	// Sheet is shared between states, and so never changed.
	Sheet    *Sheet `json:"sheet"`
	Health   int    `json:"health"`
	Pressure int    `json:"pressure,omitempty"`
	Veiled   bool   `json:"veiled,omitempty"`
	Distant  bool   `json:"distant,omitempty"`
	Dazed    bool   `json:"dazed,omitempty"`
	Marks    Marks  `json:"marks,omitzero"`
	Tells    Tells  `json:"tells"`
	// Act is the choice of step 1, held while readers answer.
	Act Act `json:"act,omitzero"`
}

type state struct {
	Options  Options     `json:"options"`
	Fighters []fighter   `json:"fighters"`
	Rounds   int         `json:"rounds"`
	Readers  rules.Seats `json:"readers,omitempty"`
	Over     bool        `json:"over,omitempty"`
	Winner   rules.Side  `json:"winner"`
	// Ticked counts the goal's boxes. GoalReached is set if they have ended the match.
	Ticked      int  `json:"ticked,omitempty"`
	GoalReached bool `json:"goal_reached,omitempty"`
}

// New starts a match. The caller has checked the options and the entrants.
func New(options Options, entrants []Entrant) rules.State {
	s := &state{Options: options, Winner: rules.NoSide}
	for _, entrant := range entrants {
		s.Fighters = append(s.Fighters, entrant.enter(options))
	}
	return s
}

// Decode reads a state that encoding/json wrote.
func Decode(data []byte) (rules.State, error) {
	s := new(state)
	if err := json.Unmarshal(data, s); err != nil {
		return nil, err
	}
	return s, s.readOldEvadeTells(data)
}

// readOldEvadeTells reads the key on_evade. Older databases have a shown effect on Evade there, apart from the others.
// Logged states are never rewritten, since they are the history.
func (s *state) readOldEvadeTells(data []byte) error {
	if !bytes.Contains(data, []byte(`"on_evade"`)) {
		return nil // Every press decodes a state, so a second pass is made only if it is needed.
	}
	var old struct {
		Fighters []struct {
			Tells struct {
				OnEvade Effect `json:"on_evade"`
			} `json:"tells"`
		} `json:"fighters"`
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	for seat, f := range old.Fighters {
		if f.Tells.OnEvade != "" {
			s.Fighters[seat].Tells.Effects[Evade] = f.Tells.OnEvade
		}
	}
	return nil
}

// Reinforce seats one more fighter in a pressure match, and reopens the round's choice.
func Reinforce(match rules.State, entrant Entrant) (rules.State, error) {
	s := match.(*state)
	if len(s.Fighters) == rules.MaxSeats {
		return match, fmt.Errorf("a match seats %d fighters at most", rules.MaxSeats)
	}
	next := s.reopened()
	next.Fighters = append(next.Fighters, entrant.enter(s.Options))
	return next, nil
}

// LetEscape has a fighter of a pressure match leave as escaped, their numbers as they stand.
func LetEscape(match rules.State, seat rules.Seat) rules.State {
	next := match.(*state).clone()
	next.Fighters[seat].Status = rules.Escaped
	next.endIfDecided()
	return next
}

func (e Entrant) enter(options Options) fighter {
	e.Sheet = e.Sheet.WithoutNames()
	f := fighter{Sheet: &e.Sheet, Health: e.Sheet.StartingHealth(), Veiled: e.Veiled, Marks: e.Marks}
	f.Pressure = min(options.OpeningPressure, e.Sheet.Composure-1)
	f.Side, f.Status = e.Side, rules.Fighting
	if e.Sheet.Surprised {
		f.Status = rules.Staggered
	}
	return f
}

func (s *state) clone() *state {
	next := *s
	next.Fighters = slices.Clone(s.Fighters)
	return &next
}

func (s *state) Reopen() rules.State { return s.reopened() }

// reopened returns a copy that is back at step 1 of its round.
func (s *state) reopened() *state {
	next := s.clone()
	next.Readers = 0
	for seat := range next.Fighters {
		next.Fighters[seat].Act = Act{}
	}
	return next
}

func (s *state) Leave(seats rules.Seats) rules.State {
	next := s.clone()
	for seat := range seats.All() {
		next.Fighters[seat].Status = rules.Yielded
	}
	next.endIfDecided()
	return next
}

func (s *state) Set(seat rules.Seat, stat rules.Stat, value int) (rules.State, rules.Event, error) {
	next := s.reopened()
	f := &next.Fighters[seat]
	var number Number
	switch stat {
	case rules.HealthStat:
		number = Number{rules.Range{Stat: stat, Max: maxHealth}, &f.Health}
	case rules.PressureStat:
		number = Number{rules.Range{Stat: stat, Max: f.Sheet.Composure}, &f.Pressure}
	default:
		return s, nil, lang.Error("invalid.not_in_pressure", lang.Excerpt("Key", string(stat)))
	}
	if err := number.Check(value); err != nil {
		return s, nil, err
	}
	if !f.Status.InFight() && !f.Status.Felled() {
		return s, nil, lang.Error("invalid.fighter_has_left")
	}
	set := rules.StatSet{Seat: seat, Stat: stat, Change: rules.Change{From: *number.Value, To: value}}
	*number.Value = value
	f.raiseMaximum()
	if f.Health == 0 {
		f.Status, f.Marks = rules.Down, Marks{}
	} else if f.Status.Felled() && stat == rules.HealthStat {
		f.Status, f.Distant, f.Dazed = rules.Fighting, false, false
	}
	next.endIfDecided()
	return next, set, nil
}

// raiseMaximum makes room for a health that was set above the sheet's, so that the next hit shows as a wound.
func (f *fighter) raiseMaximum() {
	if f.Health > f.Sheet.Health {
		raised := *f.Sheet
		raised.Health = f.Health
		f.Sheet = &raised
	}
}

func (s *state) Stop(winner rules.Side) rules.State {
	next := s.reopened()
	next.Over, next.Winner = true, winner
	return next
}

// routSides has every side that has lost a vital fighter yield.
func (s *state) routSides() {
	for i := range s.Fighters {
		vital := &s.Fighters[i]
		lost := vital.Status.Felled() || vital.Status == rules.Yielded
		if !lost || !vital.Sheet.Vital {
			continue
		}
		for j := range s.Fighters {
			if ally := &s.Fighters[j]; ally.Side == vital.Side && ally.Status.InFight() {
				ally.Status = rules.Yielded
			}
		}
	}
}

// endIfDecided ends the match once fewer than two sides have a fighter in it.
func (s *state) endIfDecided() {
	s.routSides()
	remaining := rules.NoSide
	for i := range s.Fighters {
		if f := &s.Fighters[i]; f.Status.InFight() {
			if remaining != rules.NoSide && remaining != f.Side {
				return
			}
			remaining = f.Side
		}
	}
	s.Over, s.Winner = true, remaining
}

func (s *state) Progress() rules.Progress {
	return rules.Progress{
		Rounds:       s.Rounds,
		AtRoundStart: s.Readers == 0,
		AlliesConfer: s.Readers == 0,
		Over:         s.Over,
		Winner:       s.Winner,
		Goal:         rules.GoalProgress{Ticked: s.Ticked, Boxes: s.Options.Goal.Boxes, Reached: s.GoalReached},
	}
}

func (s *state) Lineup() rules.Lineup {
	lineup := make(rules.Lineup, len(s.Fighters))
	for seat := range s.Fighters {
		lineup[seat] = s.Fighters[seat].Standing
	}
	return lineup
}

// Package match runs a rule set through a whole match. It keeps choices sealed
// until the last is in, lets fighters yield and a GM step in, and reads and
// writes the match record. It knows seats, not people, and has no clock.
package match

import (
	"fmt"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// Match is a state and the choices sealed in its phase. It is immutable.
type Match struct {
	ruleSet *ruleSet
	state   rules.State
	sealed  rules.Choices
	ending  Ending
}

// Transition is what applying one entry did to a match.
type Transition struct {
	After  Match
	Events []rules.Event
	// Dice lists the dice rolled, in order.
	Dice []rules.Die
	// NewStep is set if a phase was resolved or reopened, or the match ended.
	NewStep bool
}

// Begin starts a match. Its transition has events if the first round passes by itself.
func Begin(setup Setup) (Transition, error) {
	set, err := ruleSetNamed(setup.Rules)
	if err != nil {
		return Transition{}, err
	}
	state, err := setup.State()
	if err != nil {
		return Transition{}, err
	}
	transition := Transition{After: Match{ruleSet: set, state: state}, NewStep: true}
	transition.advance(&rules.Script{}) // Nobody can choose, so nothing is rolled.
	return transition, nil
}

// Apply checks an entry and plays it. It is the only way in which a match changes.
func (m Match) Apply(entry Entry, dice rules.Dice) (Transition, error) {
	if m.Progress().Over {
		return Transition{}, lang.Error("invalid.match_over")
	}
	transition := Transition{After: m}
	var err error
	switch {
	case entry.GM != "":
		err = transition.intervene(entry)
	case entry.Move.Verb == rules.Yield:
		err = transition.leave(ByYield, entry.Seat)
	default:
		err = transition.seal(entry.Seat, entry.Move)
	}
	if err != nil {
		return Transition{}, err
	}
	transition.advance(dice)
	return transition, nil
}

func (t *Transition) seal(seat rules.Seat, move rules.Move) error {
	if !t.After.Asks().Has(seat) {
		return fmt.Errorf("seat %d is not asked to choose now", seat)
	}
	move, err := t.After.state.Check(seat, move)
	t.After.sealed[seat] = move
	return err
}

func (t *Transition) leave(why Ending, seats ...rules.Seat) error {
	inFight := t.After.Lineup().InFight()
	for _, seat := range seats {
		if !inFight.Has(seat) {
			return fmt.Errorf("seat %d is not in the fight", seat)
		}
		t.After.sealed[seat] = rules.Move{}
		t.Events = append(t.Events, Left{Seat: seat, Why: why})
	}
	leavers := rules.SeatsOf(seats...)
	state := t.After.state.Leave(leavers)
	t.noteRout(state, leavers)
	t.After.state = state
	if t.After.Progress().Over {
		t.After.ending = why
	}
	return nil
}

// noteRout adds an event for those who have yielded in the next state, though they are not among the leavers.
// That happens to a side which loses a vital fighter.
func (t *Transition) noteRout(next rules.State, leavers rules.Seats) {
	var routed rules.Seats
	stayers, lineup := t.After.Lineup().InFight()&^leavers, next.Lineup()
	for seat := range stayers.All() {
		if lineup[seat].Status == rules.Yielded {
			routed = routed.With(seat)
			t.After.sealed[seat] = rules.Move{}
		}
	}
	if routed != 0 {
		t.Events = append(t.Events, Routed{Seats: routed})
	}
}

// reopen starts a new step at this state, which voids every sealed choice.
func (t *Transition) reopen(state rules.State, events ...rules.Event) {
	t.After.state = state
	t.After.sealed = rules.Choices{}
	t.Events = append(t.Events, events...)
	t.NewStep = true
}

// advance resolves phases for as long as nobody is awaited.
func (t *Transition) advance(dice rules.Dice) {
	recorder := recordedDice{dice, &t.Dice}
	for !t.After.Progress().Over && t.After.Waiting() == 0 {
		state, events := t.After.state.Resolve(&t.After.sealed, recorder)
		t.Events = append(t.Events, events...)
		t.noteRout(state, 0)
		t.reopen(state)
	}
	if progress := t.After.Progress(); progress.Over {
		if t.After.ending == "" {
			t.After.ending = t.After.naturalEnding(t.Events)
		}
		t.reopen(t.After.state, Ended{Winner: progress.Winner, Why: t.After.ending})
	}
}

// recordedDice notes each roll, so that the match can be replayed.
type recordedDice struct {
	rules.Dice
	rolled *[]rules.Die
}

func (d recordedDice) Roll() rules.Die {
	face := d.Dice.Roll()
	*d.rolled = append(*d.rolled, face)
	return face
}

// Progress returns how far the match has come.
func (m Match) Progress() rules.Progress { return m.state.Progress() }

// Lineup returns each seat's side and status.
func (m Match) Lineup() rules.Lineup { return m.state.Lineup() }

// Ending returns why the match ended, or "".
func (m Match) Ending() Ending { return m.ending }

// Asks returns the seats that this phase asks, whether or not they have chosen.
func (m Match) Asks() rules.Seats { return m.state.Asks() }

// Waiting returns the seats that have yet to choose in this phase.
func (m Match) Waiting() rules.Seats {
	var waiting rules.Seats
	for seat := range m.Asks().All() {
		if m.sealed[seat].Verb == "" {
			waiting = waiting.With(seat)
		}
	}
	return waiting
}

// Sight returns what a seat has to choose from. No sealed choice is in it.
func (m Match) Sight(seat rules.Seat) rules.Sight { return rules.SightOf(m.state, seat) }

package match

import (
	"fmt"

	"duelbot/rules"
)

// The versions of the record's format. Each has only added keys, so one reader serves them all.
const (
	oldestFormat = 1
	newestFormat = 3
)

// Record is a match as a file holds it. docs/reference/record.md describes the JSON.
type Record struct {
	Setup
	Moves []Entry
	Dice  []rules.Die

	// The rest describes the match, and has no bearing on a replay.
	Number int64
	Stakes string
	Ending Ending
	// HitPoints is only written, for scripts that keep a campaign's own sheets.
	HitPoints []HitPointsResult
}

// HitPointsResult is what a fight did to a fighter whose health was scaled from their own game's hit points.
type HitPointsResult struct {
	Seat rules.Seat `json:"seat"`
	Full int        `json:"full"`
	rules.Change
}

// Replay resolves the record. The first transition is the match's beginning, the last
// is where it stands, and those between hold every event.
func (r Record) Replay() ([]Transition, error) {
	transition, err := Begin(r.Setup)
	if err != nil {
		return nil, err
	}
	transitions := []Transition{transition}
	dice := &rules.Script{Faces: r.Dice}
	for i, entry := range r.Moves {
		transition, err = transition.After.Apply(entry, dice)
		if err == nil && dice.Missing > 0 {
			err = fmt.Errorf("too few dice: all %d are used up", len(r.Dice))
		}
		if err != nil {
			return nil, fmt.Errorf("moves[%d] (%s): %w", i, entry, err)
		}
		// A choice that changes nothing else need not be kept, and a file may hold very many.
		if len(transition.Events) == 0 && len(transitions) > 1 && len(transitions[len(transitions)-1].Events) == 0 {
			transitions = transitions[:len(transitions)-1]
		}
		transitions = append(transitions, transition)
	}
	return transitions, nil
}

// Cast returns the fighters of the setup and then the reinforcements, by seat.
func (r Record) Cast() []Fighter {
	cast := append([]Fighter(nil), r.Fighters...)
	for _, entry := range r.Moves {
		if entry.GM == Add {
			cast = append(cast, *entry.Fighter)
		}
	}
	return cast
}

// String names the entry in an error.
func (e Entry) String() string {
	if e.GM != "" {
		return fmt.Sprintf("gm %.40q", string(e.GM))
	}
	return fmt.Sprintf("%.40q by %d", e.Move.Verb, e.Seat)
}

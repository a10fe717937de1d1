package review

import (
	"duelbot/rules"
	"duelbot/rules/match"
)

// step is something that happened, as the audience saw it. The first has no view before it.
type step struct {
	before, after match.View
	events        []rules.Event
}

// stepsOf is the only place that handles the match itself, with its secrets.
func stepsOf(record match.Record, audience rules.Audience) ([]step, error) {
	turns, err := record.Replay()
	if err != nil {
		return nil, err
	}
	var steps []step
	var before match.View
	for i, turn := range turns {
		if i == 0 || len(turn.Events) > 0 {
			after := turn.After.View(audience)
			steps = append(steps, step{before, after, turn.After.Tell(turn.Events, audience)})
			before = after
		}
	}
	return steps, nil
}

func (s step) endsRound() bool { return s.after.Rounds > s.before.Rounds }

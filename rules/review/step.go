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
	transitions, err := record.Replay()
	if err != nil {
		return nil, err
	}
	var steps []step
	var before match.View
	for i, transition := range transitions {
		if i == 0 || len(transition.Events) > 0 {
			after := transition.After.View(audience)
			steps = append(steps, step{before, after, transition.After.Tell(transition.Events, audience)})
			before = after
		}
	}
	return steps, nil
}

func (s step) endsRound() bool { return s.after.Rounds > s.before.Rounds }
